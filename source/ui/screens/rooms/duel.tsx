// A duel as its watchers see it, and its end.

import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Duellist, DuelProjection } from '../../../engines/rooms/projection.js';
import type { SeenBoard } from '../../../machine/seen.js';
import { shortReply } from '../../../text/format.js';
import { describeDuellist, describeRoomEnd } from '../../../views/rooms/captions.js';
import { nameOf, seeOwnGame } from '../../../views/rooms/seen.js';
import { BaseballEnd } from '../../components/baseball/baseball-end.js';
import { ClueRow } from '../../components/baseball/clue.js';
import { largeLamps } from '../../components/baseball/lamps.js';
import { Scroll } from '../../components/list.js';
import { fill, Panel } from '../../components/panel.js';
import { doubleSpaced } from '../../components/text/lines.js';
import { BigText, Paragraph } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { fitNames, hasPanels, isHuge, isLarge, narrowest } from '../../layout.js';
import { theme } from '../../theme.js';
import { markLamps } from './games.js';
import { Rematch, RoomFrame } from './room-frame.js';

/** A duellist's turns. They show only the replies until the duel is over, and then the guesses too. */
function turnLines({ replies, clues }: Duellist, size: number, isTight: boolean): ReactElement[] {
  if (clues)
    return clues.map((clue, index) => (
      <ClueRow key={index} clue={clue} attempt={index + 1} isTight={isTight} />
    ));
  return replies.map((reply, index) => (
    <Text key={index}>
      <Text {...theme.muted}>{String(index + 1).padStart(3)}</Text> {shortReply(reply)}
      {isTight ? `  ${markLamps(reply, size)}` : `   ${largeLamps(reply, size)}`}
    </Text>
  ));
}

function Side({ duel, seat }: { duel: DuelProjection; seat: number }): ReactElement | null {
  const { t, size } = useSession();
  const player = duel.players[seat];
  if (!player) return null;
  const sought = duel.players[1 - seat]?.secret;
  const state = player.outcome ? undefined : describeDuellist(player, t);
  const lines = turnLines(player, duel.rules.size, !hasPanels(size));
  if (!hasPanels(size)) {
    const width = narrowest / 2;
    const fit = fitNames(
      duel.players.map((each) => nameOf(each, t)),
      width - 1,
    );
    return (
      <Box flexDirection="column" width={width}>
        <Box flexDirection="column" paddingLeft={1} flexShrink={0}>
          <Text {...theme.heading}>{fit(nameOf(player, t))}</Text>
          <Text {...theme.muted}>{state ?? `→ ${sought}`}</Text>
        </Box>
        <Scroll lines={lines} width={width - 1} from="end" />
      </Box>
    );
  }
  const hasWon = player.outcome === 'won';
  const isAiry = 2 * lines.length <= size.rows - (isHuge(size) ? 20 : 15);
  return (
    <Panel title={nameOf(player, t)} badge={state} isFocused={hasWon} alignItems="center" {...fill}>
      <BigText
        scale={isHuge(size) ? 2 : 1}
        style={hasWon ? theme.safe : theme.accent}
        marginBottom={1}
        marginTop={isLarge(size) ? 1 : 0}
      >
        {sought ?? '?'.repeat(duel.rules.size)}
      </BigText>
      <Scroll lines={isAiry ? doubleSpaced(lines) : lines} width={narrowest - 4} from="end" />
    </Panel>
  );
}

function Sides({ duel }: { duel: DuelProjection }): ReactElement {
  return (
    <Box width="100%" justifyContent="center" {...fill}>
      <Side duel={duel} seat={0} />
      <Side duel={duel} seat={1} />
    </Box>
  );
}

export function DuelWatch({ duel }: { duel: DuelProjection }): ReactElement {
  const { t } = useSession();
  return (
    <RoomFrame room={duel} badge={t.rooms.turn((duel.players[0]?.replies.length ?? 0) + 1)}>
      <Sides duel={duel} />
    </RoomFrame>
  );
}

export function DuelEnd({ duel }: { duel: DuelProjection }): ReactElement {
  const { t } = useSession();
  const seen = seeOwnGame(duel, '', t) as SeenBoard | undefined;
  const [verdict = '', reason] = describeRoomEnd(duel, t);
  return (
    <RoomFrame room={duel}>
      {seen ? (
        <BaseballEnd seen={seen} />
      ) : (
        <>
          <Paragraph style={theme.heading}>{verdict}</Paragraph>
          <Sides duel={duel} />
        </>
      )}
      <Rematch room={duel} otherwise={reason} />
    </RoomFrame>
  );
}
