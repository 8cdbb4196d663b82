import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Clue } from '../../engines/baseball.js';
import { describeClue } from '../../machine/captions.js';
import { shortReply } from '../../text/format.js';
import type { Text as Words } from '../../text/index.js';
import { theme } from '../theme.js';

type Props = {
  readonly clue: Clue;
  readonly attempt: number;
  readonly t: Words;
  /** Two boards share the narrowest card: no lamps, and no spaces between digits. */
  readonly isTight?: boolean;
};

/** It reads no context, so a new guess does not render the earlier ones again. */
export const ClueRow = memo(function ClueRow({ clue, attempt, t, isTight }: Props): ReactElement {
  if (clue.kind !== 'guess') {
    return (
      <Text>
        <Text {...theme.chance}>{'  ◆   '}</Text>
        {describeClue(clue, t)}
      </Text>
    );
  }
  const { guess, reply } = clue;
  const { strikes, balls } = reply;
  const number = <Text {...theme.muted}>{String(attempt).padStart(3)}</Text>;
  if (isTight) {
    return (
      <Text>
        {number} <Text {...theme.heading}>{guess}</Text> {shortReply(reply)}
      </Text>
    );
  }
  return (
    <Text>
      {number}
      <Text {...theme.heading}>{`   ${[...guess].join(' ')}   `}</Text>
      {`${shortReply(reply)}  `}
      {strikes > 0 && <Text {...theme.strike}>{'●'.repeat(strikes)}</Text>}
      {balls > 0 && <Text {...theme.ball}>{'○'.repeat(balls)}</Text>}
      {strikes + balls === 0 && <Text {...theme.out}>{t.baseball.out}</Text>}
    </Text>
  );
});
