import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Clue } from '../../../engines/baseball.js';
import { shortReply } from '../../../text/format.js';
import { describeClue } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { narrowest, widthOf } from '../../layout.js';
import { theme } from '../../theme.js';
import { lamps } from './lamps.js';

export type ClueProps = {
  readonly clue: Clue;
  readonly attempt: number;
  /** Whether to leave out the lamps and the spaces between digits, so that two lists fit the narrowest frame. */
  readonly isTight?: boolean;
  /** The digits to dim. */
  readonly ruledOut?: string;
  /** Whether a hint speaks of this clue. */
  readonly isPointed?: boolean;
};

const numberWidth = 6;

/** A clue's number, or a chance's symbol, and the arrow that points at the clue. */
export function ClueNumber({ clue, attempt, isTight, isPointed }: ClueProps): ReactElement {
  const isGuess = clue.kind === 'guess';
  const style = !isGuess ? theme.chance : isPointed ? theme.selected : theme.muted;
  return (
    <Text>
      <Text {...style}>{(isGuess ? String(attempt) : '◆').padStart(3)}</Text>{' '}
      {!(isTight && isGuess) && (isPointed ? <Text {...theme.key}>→ </Text> : '  ')}
    </Text>
  );
}

/** A guess with its reply, or a chance's answer, in one row. */
export const ClueRow = memo(function ClueRow(props: ClueProps): ReactElement {
  const { clue, isTight, ruledOut = '' } = props;
  const { t } = useSession();
  if (clue.kind !== 'guess')
    return (
      <Text>
        <ClueNumber {...props} />
        {describeClue(clue, t, widthOf([describeClue(clue, t)]) > narrowest - numberWidth)}
      </Text>
    );
  const { guess, reply } = clue;
  return (
    <Text>
      <ClueNumber {...props} />
      {[...guess].map((digit) => (
        <Text key={digit} {...(ruledOut.includes(digit) ? theme.muted : theme.heading)}>
          {isTight ? digit : `${digit} `}
        </Text>
      ))}
      <Text {...theme.heading}>{(isTight ? ' ' : '  ') + shortReply(reply)}</Text>
      {!isTight && `  ${lamps(reply)}`}
      {!isTight && reply.strikes + reply.balls === 0 && <Text {...theme.out}> {t.baseball.out}</Text>}
    </Text>
  );
});
