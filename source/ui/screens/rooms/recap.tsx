// After a round, for a class to talk over: the secret, the standings and the winner's guesses.
import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { RaceProjection, Recap as RoundRecap } from '../../../engines/rooms/projection.js';
import type { Messages } from '../../../text/index.js';
import { joined } from '../../../views/captions.js';
import {
  describeOwnFinish,
  describeRoomEnd,
  describeSecret,
  describeWait,
  nobodyIn,
  stopwatch,
} from '../../../views/rooms/captions.js';
import { Cards, cardSize } from '../../components/baseball/cards.js';
import { ClueRow } from '../../components/baseball/clue.js';
import { Scroll } from '../../components/list/scroll.js';
import { centred, fill, Panel, panelEdges } from '../../components/panel.js';
import { Label } from '../../components/text/label.js';
import { doubleSpaced, textLines } from '../../components/text/lines.js';
import { Paragraph } from '../../components/text/paragraph.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, isLarge, narrowest, wrap } from '../../layout.js';
import { theme } from '../../theme.js';
import { Grid } from './grid.js';
import { Podium, podiumRows } from './podium.js';
import { racerStandingLine } from './racer-lines.js';
import { Rematch } from './rematch.js';
import { RoomFrame } from './room-frame.js';
import { sharedBridgeLines } from './shared-bridge.js';

type Props = { readonly race: RaceProjection; readonly recap: RoundRecap };

function winnerLines({ race, recap: { winner } }: Props, width: number, t: Messages): ReactNode[] {
  if (!winner) return [nobodyIn(race, t)];
  let attempt = 0;
  const clues = winner.clues.map((clue, index) => (
    <ClueRow key={index} clue={clue} attempt={clue.kind === 'guess' ? ++attempt : attempt} />
  ));
  const tries = race.game === 'bridge' ? winner.moves.join('').split('R') : [];
  const walks = tries.map((panes, index) => (
    <Text key={index}>
      <Text {...theme.muted}>{String(index + 1).padStart(3)}</Text>
      {`   ${panes} `}
      {index < tries.length - 1 ? <Text {...theme.error}>×</Text> : <Text {...theme.strike}>★</Text>}
    </Text>
  ));
  return [
    ...textLines(t.rooms.best(winner.name), width, theme.heading),
    ...textLines(joined(t.games.attempts(winner.attempts), stopwatch(winner.ms)), width, theme.muted),
    ...clues,
    ...walks,
  ];
}

function scoreKey({ game }: RaceProjection, { rooms: { columns } }: Messages): string {
  const rest = joined(game === 'baseball' && columns.attempts, columns.time);
  return joined(`★ ${game === 'bridge' ? columns.crossed : columns.solved}`, rest);
}

function Panels(props: Props): ReactElement {
  const { race, recap } = props;
  const { t, size } = useSession();
  const hasPodium = race.status === 'finished' && race.players.some(({ solved }) => solved > 0);
  const bridge = race.game === 'bridge' ? sharedBridgeLines(race, size, t) : undefined;
  const faces = [...recap.secret].map((character) => ({ character }));
  const secret = bridge ? (
    <Label marginTop={1}>{bridge.join('\n')}</Label>
  ) : (
    <Cards faces={faces} style={theme.safe} />
  );
  const topRows = hasPodium ? podiumRows(size) : bridge ? bridge.length + 1 : cardSize(size).rows;
  const height = size.rows - topRows - (race.status === 'finished' ? 8 : 6);
  const hasKeyRow = !isLarge(size) && race.players.some(({ solved }) => solved > 0);
  const side = Math.max(narrowest + panelEdges, Math.floor(innerWidth(size) / 3));
  const lines = [
    ...wrap(describeSecret(race, recap.secret, t), narrowest),
    ...winnerLines(props, narrowest, t),
  ];
  return (
    <>
      {hasPodium ? <Podium race={race} /> : secret}
      <Headline race={race} />
      <Box width="100%" {...fill}>
        <Panel
          title={t.rooms.standings}
          badge={isLarge(size) ? scoreKey(race, t) : undefined}
          {...centred}
          {...fill}
        >
          {hasKeyRow && (
            <Label alignSelf="flex-end" style={theme.muted}>
              {scoreKey(race, t)}
            </Label>
          )}
          <Grid
            items={race.players}
            width={innerWidth(size) - side - panelEdges}
            height={height - Number(hasKeyRow)}
            least={narrowest - panelEdges}
            most={48}
            cell={racerStandingLine(race, t)}
          />
        </Panel>
        <Panel title={t.rooms.round(race.round, race.rounds)} width={side} flexShrink={0} {...centred}>
          <Scroll lines={2 * lines.length <= height ? doubleSpaced(lines) : lines} width={narrowest} />
        </Panel>
      </Box>
    </>
  );
}

function Headline({ race }: { race: RaceProjection }): ReactNode {
  const { t, size } = useSession();
  const text = race.status === 'finished' ? describeRoomEnd(race, t).join(' ') : describeWait(race, t);
  // The last player to finish ends the round, and so sees their own result first on this screen.
  const own = describeOwnFinish(race, t);
  const lines = (hasPanels(size) ? [joined(own, text)] : [own, text]).filter(Boolean);
  return (
    lines.length > 0 && (
      <Paragraph style={theme.heading} width={innerWidth(size)}>
        {lines.join('\n')}
      </Paragraph>
    )
  );
}

function OneList(props: Props): ReactElement {
  const { race, recap } = props;
  const { t, size } = useSession();
  const width = Math.min(innerWidth(size), 48);
  const line = racerStandingLine(race, t);
  const lines = [
    ...textLines(describeSecret(race, recap.secret, t), width, theme.heading),
    ...race.players.map((racer) => <Text key={racer.seat}>{line(racer, width)}</Text>),
    '',
    ...winnerLines(props, width, t),
  ];
  return (
    <>
      <Headline race={race} />
      <Scroll lines={lines} width={width} />
    </>
  );
}

export function RecapScreen({ race }: { race: RaceProjection }): ReactElement {
  const { t, size } = useSession();
  const { recap } = race;
  const isOver = race.status === 'finished';
  const Body = hasPanels(size) ? Panels : OneList;
  return (
    <RoomFrame room={race} badge={isOver && hasPanels(size) ? t.rooms.takeHome(race.code) : undefined}>
      {recap && <Body race={race} recap={recap} />}
      {isOver && <Rematch room={race} />}
    </RoomFrame>
  );
}
