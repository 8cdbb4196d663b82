// A duel as its watchers see it, and its end.
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Duellist, DuelProjection } from '../../../engines/rooms/projection.js';
import { shortReply } from '../../../text/format.js';
import type { Messages } from '../../../text/index.js';
import { describeDuellist, describeRoomEnd } from '../../../views/rooms/captions.js';
import { nameOf, seeRoomBoard } from '../../../views/rooms/seen.js';
import { BaseballEnd } from '../../components/baseball/baseball-end.js';
import { clueLine, largeLamps } from '../../components/baseball/clue.js';
import { Scroll } from '../../components/list/scroll.js';
import { Panel, sharing } from '../../components/panel.js';
import { BigText } from '../../components/text/big-text.js';
import { Paragraph } from '../../components/text/paragraph.js';
import { useSession } from '../../context.js';
import { fitName, hasPanels, isHuge, isLarge, narrowest } from '../../layout.js';
import { paint, theme } from '../../theme.js';
import { markLamps } from './racer-lines.js';
import { Rematch } from './rematch.js';
import { RoomFrame } from './room-frame.js';

/** With their digits once the duel is over. */
function turnLines({ replies, clues }: Duellist, size: number, isTight: boolean, t: Messages): string[] {
  if (clues) return clues.map((clue, index) => clueLine(clue, index + 1, t, { isTight }));
  return replies.map((reply, index) => {
    const turn = `${paint(theme.muted, String(index + 1).padStart(3))} ${shortReply(reply)}`;
    return isTight ? `${turn}  ${markLamps(reply, size)}` : `${turn}   ${largeLamps(reply, size)}`;
  });
}

function Side({ duel, seat }: { duel: DuelProjection; seat: number }): ReactElement | null {
  const { t, size } = useSession();
  const player = duel.players[seat];
  if (!player) return null;
  const sought = duel.players[1 - seat]?.secret;
  const state = player.outcome ? undefined : describeDuellist(player, t);
  const lines = turnLines(player, duel.size, !hasPanels(size), t);
  if (!hasPanels(size)) {
    const width = narrowest / 2;
    return (
      <Box flexDirection="column" width={width}>
        <Box flexDirection="column" paddingLeft={1} flexShrink={0}>
          <Text {...theme.heading}>{fitName(nameOf(player, t), width - 1)}</Text>
          <Text {...theme.muted}>{state ?? `→ ${sought}`}</Text>
        </Box>
        <Scroll lines={lines} width={width - 1} from="end" />
      </Box>
    );
  }
  const isAiry = 2 * lines.length <= size.rows - (isHuge(size) ? 20 : 15);
  return (
    <Panel
      title={nameOf(player, t)}
      badge={state}
      isFocused={player.outcome === 'won'}
      alignItems="center"
      {...sharing}
    >
      <Box marginBottom={1} marginTop={isLarge(size) ? 1 : 0} flexShrink={0}>
        <BigText scale={isHuge(size) ? 2 : 1} style={player.outcome === 'won' ? theme.safe : theme.accent}>
          {sought ?? '?'.repeat(duel.size)}
        </BigText>
      </Box>
      <Scroll lines={isAiry ? lines.flatMap((line) => [line, '']) : lines} width={narrowest - 4} from="end" />
    </Panel>
  );
}

function Sides({ duel }: { duel: DuelProjection }): ReactElement {
  return (
    <Box width="100%" justifyContent="center" {...sharing}>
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
  const seen = seeRoomBoard(duel, '', t);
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
