// A game of one's own in a room: the usual board or bridge, with the others beside it.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { DuelProjection, RaceProjection } from '../../../engines/rooms/projection.js';
import { shownSeconds } from '../../../machine/rooms/stage.js';
import type { SeenBoard, SeenBridge } from '../../../machine/seen.js';
import type { Messages } from '../../../text/index.js';
import { joined } from '../../../views/captions.js';
import { clock, describeDuellist } from '../../../views/rooms/captions.js';
import { duellistsOf, nameOf, seeRaceBridge } from '../../../views/rooms/seen.js';
import type { ViewOf } from '../../../views/view.js';
import { Board } from '../../components/baseball/board.js';
import { regular, shallow } from '../../components/bridge/bridge-art.js';
import { mapShape } from '../../components/bridge/bridge-map.js';
import { Crossing } from '../../components/bridge/crossing.js';
import { signRows } from '../../components/bridge/sign-rows.js';
import { fill, Panel, panelEdges } from '../../components/panel.js';
import { Status } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, isTall, isWide, narrowest } from '../../layout.js';
import { theme } from '../../theme.js';
import { Grid } from './grid.js';
import { progressLine } from './racer-lines.js';
import { RoomFrame } from './room-frame.js';

export type OwnGameProps<Shown> = ViewOf<'room'> & { readonly seen: Shown };

function Rivals({ race }: { race: RaceProjection }): ReactElement {
  const { t } = useSession();
  return (
    <Panel title={t.rooms.done(race.done, race.players.length)} alignItems="center" {...fill}>
      <Grid
        items={race.players}
        tightest={14}
        least={narrowest - panelEdges}
        most={80}
        cell={progressLine(race)}
        staysOn={0}
        isAside
      />
    </Panel>
  );
}

function duelStatus(duel: DuelProjection, { rooms }: Messages): string | undefined {
  if (duel.you?.pending) return `${rooms.guessIsIn(duel.you.pending)} ${rooms.waiting.them}`;
  return duellistsOf(duel)[1]?.hasGuessed ? rooms.yourTurn : undefined;
}

export function RoomBoard({ room, asking, seen }: OwnGameProps<SeenBoard>): ReactElement {
  const { t, size } = useSession();

  const frame = { room, hasField: asking.for === 'guess', isFull: hasPanels(size) };
  const board = { seen, asking };

  if (room.kind === 'duel') {
    const [, other] = duellistsOf(room);
    const badge = joined(isWide(size) && nameOf(other, t), other && describeDuellist(other, t));
    return (
      <RoomFrame {...frame} badge={badge}>
        <Board {...board} status={duelStatus(room, t)} />
      </RoomFrame>
    );
  }
  const time = clock(shownSeconds(room));
  const badge = isWide(size)
    ? joined(t.rooms.timeLeft(time), `${t.baseball.points} ◆ ${seen.points}`)
    : `${time} ◆${seen.points}`;
  return (
    <RoomFrame {...frame} badge={badge}>
      <Board key={seen.id} {...board} aside={<Rivals race={room} />} />
    </RoomFrame>
  );
}

/** A small window has no room for the picture, so a broken pane just ahead is put into words. */
function bridgeStatus({ path, fallen, attempts, rules, broken = '' }: SeenBridge, t: Messages): string {
  if (fallen) return t.rooms.fellBack(path.length);
  const ahead = broken.charAt(path.length);
  if (ahead !== ' ') return t.rooms.broken(path.length + 1, ahead);
  return path ? t.bridge.held : attempts > 1 ? t.bridge.again : rules.signs ? t.signs.first : t.bridge.first;
}

export function RaceBridge({ room: race, seen: own }: OwnGameProps<SeenBridge>): ReactElement | null {
  const { t, size } = useSession();
  if (race.kind !== 'race') return null;
  const seen = seeRaceBridge(own, race);
  const width = innerWidth(size);
  const others = isTall(size) ? 5 : 4;
  const picture = seen.signs.length > 0 ? signRows(seen.signs) + shallow.rows.all : regular.rows.all;
  const spare = size.rows - others - picture - mapShape(seen.size, width).rows - 2;
  const lanes = spare >= 2 ? Math.min(spare, race.players.length, 14) : 0;
  const time = clock(shownSeconds(race));
  const badge = isWide(size) ? joined(t.rooms.timeLeft(time), t.bridge.attempt(seen.attempts)) : time;
  return (
    <RoomFrame room={race} badge={badge}>
      <Crossing seen={seen} reserved={others + (lanes && lanes + 2)} />
      <Status style={seen.fallen ? theme.error : theme.heading}>{bridgeStatus(seen, t)}</Status>
      {lanes > 0 && (
        <Box width="100%" height={lanes + 2} flexShrink={0}>
          <Rivals race={race} />
        </Box>
      )}
    </RoomFrame>
  );
}
