// Two friends at one keyboard. Each keeps their side of the screen, and the field goes to whoever's turn it is.

import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { SeenBoard } from '../../../machine/seen.js';
import { joined } from '../../../views/captions.js';
import {
  describeLastReply,
  describeSecrets,
  describeTurn,
  describeWinner,
  type FriendSide,
  sidesOf,
  turnOf,
} from '../../../views/friends.js';
import type { ViewOf } from '../../../views/view.js';
import { Secret } from '../../components/baseball/baseball-end.js';
import { ClueRow } from '../../components/baseball/clue.js';
import { ClueList, cluePanel } from '../../components/baseball/clue-list.js';
import { GuessCards, GuessDraft, GuessRow, GuessStatus } from '../../components/baseball/guess-entry.js';
import { Buttons } from '../../components/choices/buttons.js';
import { GameFrame } from '../../components/frame/frame.js';
import { Scroll } from '../../components/list.js';
import { fill, Panel } from '../../components/panel.js';
import { lazyLines } from '../../components/text/lines.js';
import { Label, Paragraph, Status } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { hasPanels, isTall, narrowest } from '../../layout.js';
import { theme } from '../../theme.js';

const half = narrowest / 2;

type SidesProps = {
  readonly sides: readonly [FriendSide, FriendSide];
  /** The index of the side whose turn it is, while the game goes on. */
  readonly turn?: number;
  /** The field for the next guess. */
  readonly field?: ReactNode;
};

/** The guesses of both friends: in a panel each, or round by round in one list where the window is small. */
function Sides({ sides, turn, field }: SidesProps): ReactElement {
  const { t, size } = useSession();
  const mark = (index: number): string => (index === turn ? '❯ ' : '');
  if (hasPanels(size)) {
    return (
      <Box width="100%" {...fill}>
        {sides.map(({ name, seeks, board }, index) => (
          <Panel
            key={name}
            title={mark(index) + name}
            badge={t.friends.seeks(seeks)}
            isFocused={index === turn}
            {...cluePanel(size, 2)}
          >
            <ClueList seen={board} />
            {index === turn && field}
          </Panel>
        ))}
      </Box>
    );
  }
  const rounds = lazyLines(sides[0].board.clues, (_, round) =>
    sides.map(({ name, board }) => {
      const clue = board.clues.at(round);
      return (
        <Box key={name} width={half}>
          {clue && <ClueRow clue={clue} attempt={round + 1} isTight />}
        </Box>
      );
    }),
  );
  return (
    <Box flexDirection="column" width={narrowest}>
      <Box flexShrink={0}>
        {sides.map(({ name }, index) => (
          <Label key={name} width={half} style={index === turn ? theme.key : theme.heading}>
            {mark(index).padStart(4) + name}
          </Label>
        ))}
      </Box>
      <Scroll lines={rounds} width={narrowest} from="end" />
      <Box marginLeft={(turn ?? 0) * half} flexShrink={0}>
        {field}
      </Box>
    </Box>
  );
}

export function FriendScreen({ seen, isGivingUp }: ViewOf<'friend'>): ReactElement {
  const { t, size } = useSession();
  const [sides, turn] = [sidesOf(seen, t), turnOf(seen)];
  const { name, board } = sides[turn];
  const status = isGivingUp ? (
    <>
      <Status style={theme.heading}>{t.friends.givesUp(name)}</Status>
      <Buttons />
    </>
  ) : (
    <GuessStatus seen={board} status={joined(describeLastReply(seen, t), describeTurn(seen, t))} />
  );
  return (
    <GameFrame seen={seen} isFull hasField={!isGivingUp}>
      <GuessDraft isFocused={!isGivingUp}>
        {isTall(size) && <GuessCards seen={board} />}
        {hasPanels(size) && status}
        <Sides
          sides={sides}
          turn={turn}
          field={!isGivingUp && <GuessRow seen={board} width={hasPanels(size) ? narrowest : half} />}
        />
        {!hasPanels(size) && status}
      </GuessDraft>
    </GameFrame>
  );
}

export function FriendEnd({ seen }: { seen: SeenBoard }): ReactElement {
  const { t, size } = useSession();
  const sides = sidesOf(seen, t);
  const { board, seeks } = sides[seen.outcome === 'won' || seen.outcome === 'drawn' ? 0 : 1];
  return (
    <>
      {isTall(size) && seen.outcome !== 'drawn' && (
        <Secret seen={{ ...board, secret: seeks, outcome: 'won' }} />
      )}
      <Paragraph style={theme.heading}>{describeWinner(seen, t)}</Paragraph>
      <Paragraph>{describeSecrets(seen, t)}</Paragraph>
      <Sides sides={sides} />
    </>
  );
}
