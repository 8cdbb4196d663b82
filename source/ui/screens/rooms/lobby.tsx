// A room's first screen: its code, for the back of the class to read, and who has come.
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { DuelProjection, Projection, RaceProjection, Racer } from '../../../engines/rooms/projection.js';
import { stageOf } from '../../../machine/rooms/stage.js';
import type { Size } from '../../../terminal/connection.js';
import { joined } from '../../../views/captions.js';
import { describeRoom, describeWait, joinCommand, presenceOf } from '../../../views/rooms/captions.js';
import { duellistsOf } from '../../../views/rooms/seen.js';
import { FieldBox } from '../../components/field/field.js';
import { useDraft } from '../../components/field/use-draft.js';
import { centred, fill, Panel, panelEdges } from '../../components/panel.js';
import { bigLines, doubled } from '../../components/text/font.js';
import { Label, Paragraph, Status } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, isLarge, isTall, isWide, padded, shorten, widthOf } from '../../layout.js';
import { type Style, theme } from '../../theme.js';
import { Grid } from './grid.js';
import { RoomFrame } from './room-frame.js';

/** The word and the code, each as large as the window allows. */
function signLines(code: string, size: Size): [word: string[], code: string[]] {
  if (size.columns >= 160 && size.rows >= 42) return [bigLines('join', 2), doubled(bigLines(code, 2))];
  if (isLarge(size)) return [bigLines('join', 2), bigLines(code, 2)];
  return [isWide(size) ? bigLines('join') : [], bigLines(code, hasPanels(size) ? 2 : 1)];
}

const signRows = (size: Size): number => signLines('A', size)[1].length + (isTall(size) ? 3 : 0);

function Sign({ room }: { room: Projection }): ReactElement {
  const { t, size } = useSession();
  const [word, code] = signLines(room.code, size);
  const command = joinCommand(room.code);
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0} marginTop={isTall(size) ? 1 : 0}>
      <Box alignItems="flex-end" columnGap={isLarge(size) ? 10 : 4}>
        {word.length > 0 && <Text {...theme.muted}>{word.join('\n')}</Text>}
        <Text {...theme.accent}>{code.join('\n')}</Text>
      </Box>
      {isTall(size) && (
        <Label marginTop={1}>
          <Text {...theme.key}>{command}</Text>
          {shorten(joined(command, describeRoom(room, t)), innerWidth(size)).slice(command.length)}
        </Label>
      )}
    </Box>
  );
}

function SecretField({ duel }: { duel: DuelProjection }): ReactElement {
  const { t, size } = useSession();
  const draft = useDraft();
  return (
    <>
      <Paragraph style={theme.heading}>{t.rooms.pickSecret(duel.rules.size)}</Paragraph>
      <FieldBox draft={draft} borderStyle={isTall(size) ? 'round' : undefined} />
      <Status style={theme.muted}>{t.menu.orDrawn}</Status>
    </>
  );
}

function DuelSeats({ duel }: { duel: DuelProjection }): ReactElement {
  const { t, size } = useSession();
  const [own, other] = duellistsOf(duel);
  const pair = own && other && `${presenceOf(own, t)} ${t.rooms.versus} ${presenceOf(other, t)}`;
  return (
    <Box flexDirection="column" alignItems="center" marginTop={isTall(size) ? 1 : 0} flexShrink={0}>
      {pair && isTall(size) && <Paragraph>{pair}</Paragraph>}
      {stageOf(duel) === 'secret' ? (
        <SecretField duel={duel} />
      ) : (
        <>
          <Paragraph style={theme.heading}>{describeWait(duel, t) ?? ''}</Paragraph>
          <Status>{own?.secret && t.baseball.yours(own.secret)}</Status>
        </>
      )}
    </Box>
  );
}

function Racers({ race }: { race: RaceProjection }): ReactElement {
  const { t, size } = useSession();
  const edges = isTall(size) ? panelEdges : 0;
  const width = innerWidth(size) - edges;
  const nameWidth = Math.min(width, widthOf(race.players.map((racer) => presenceOf(racer, t))));
  const styleOf = ({ seat, isAway }: Racer): Style =>
    seat === race.you?.seat ? theme.selected : isAway ? theme.muted : theme.normal;
  // Names spread across the window before they go down it.
  const across = Math.max(1, Math.floor(width / (nameWidth + 3)));
  const rows = Math.ceil(race.players.length / across);
  const height = Math.min(rows, size.rows - signRows(size) - 4 - (isTall(size) ? 2 : 0));
  return (
    <>
      <Paragraph style={theme.heading}>{describeWait(race, t) ?? ''}</Paragraph>
      <Panel title={t.rooms.players(race.players.length)} isBare={!edges} width="100%" {...centred} {...fill}>
        <Grid
          // When the names do not all fit, the latest come first, so that a newcomer sees their own.
          items={rows > height ? race.players.toReversed() : race.players}
          width={width}
          height={height}
          least={nameWidth}
          most={nameWidth}
          cell={(racer, room) => <Text {...styleOf(racer)}>{padded(presenceOf(racer, t), room)}</Text>}
        />
      </Panel>
    </>
  );
}

export function Lobby({ room }: { room: Projection }): ReactElement {
  const { t, size } = useSession();
  const badge = room.kind === 'race' && !isTall(size) ? t.rooms.players(room.players.length) : undefined;
  return (
    <RoomFrame room={room} badge={badge} hasField={stageOf(room) === 'secret'}>
      <Sign room={room} />
      {room.kind === 'duel' ? <DuelSeats duel={room} /> : <Racers race={room} />}
    </RoomFrame>
  );
}
