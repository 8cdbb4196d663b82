import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBoard } from '../../machine/seen.js';
import { theme } from '../theme.js';

export const scoreboardRows = 3;

/** The digit that the player has been told is at a position, if any. */
function knownDigit({ secret, clues }: SeenBoard, position: number): string | number | undefined {
  for (const clue of clues) {
    if (clue.kind === 'reveal' && clue.position === position) return clue.digit;
    if (clue.kind === 'updown' && clue.position === position && clue.answer === 'SAME') return clue.number;
  }
  return secret?.[position - 1];
}

type LampsProps = { letter: string; lit: number; of: number; style: TextProps };

function Lamps({ letter, lit, of, style }: LampsProps): ReactElement {
  return (
    <Text>
      <Text {...theme.heading}>{letter}</Text>
      <Text {...style}>{' ●'.repeat(lit)}</Text>
      <Text {...theme.muted}>{' ·'.repeat(of - lit)}</Text>
    </Text>
  );
}

/** The secret, face down until it is known, and the lamps of the last guess. */
export function Scoreboard({ seen }: { seen: SeenBoard }): ReactElement {
  const { size, clues, outcome } = seen;
  const reply = clues.findLast((clue) => clue.kind === 'guess')?.reply;
  const { strikes = 0, balls = 0 } = reply ?? {};
  const cards = Array.from({ length: size }, (_, index) => `│ ${knownDigit(seen, index + 1) ?? '?'} │`).join(
    '',
  );
  return (
    <Box columnGap={3} flexShrink={0}>
      <Text {...theme.heading} {...(outcome !== 'won' && theme.accent)}>
        {`${'╭───╮'.repeat(size)}\n${cards}\n${'╰───╯'.repeat(size)}`}
      </Text>
      <Box flexDirection="column">
        <Lamps letter="S" lit={strikes} of={size} style={theme.strike} />
        <Lamps letter="B" lit={balls} of={size} style={theme.ball} />
        <Lamps letter="O" lit={reply && strikes + balls === 0 ? 1 : 0} of={1} style={theme.out} />
      </Box>
    </Box>
  );
}
