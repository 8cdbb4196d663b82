import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBoard } from '../../machine/seen.js';
import { paint, type Style, theme } from '../theme.js';

/** The digit that the player has been told is at a position, if any. */
function knownDigit({ secret, clues }: SeenBoard, position: number): string | number | undefined {
  for (const clue of clues) {
    if (clue.kind === 'reveal' && clue.position === position) return clue.digit;
    if (clue.kind === 'updown' && clue.position === position && clue.answer === 'SAME') return clue.number;
  }
  return secret?.[position - 1];
}

const lamps = (letter: string, lit: number, of: number, style: Style): string =>
  paint(theme.heading, letter) + paint(style, ' ●'.repeat(lit)) + paint(theme.muted, ' ·'.repeat(of - lit));

/** The secret, face down until it is known, and the lamps of the last guess. */
export function Scoreboard({ seen }: { seen: SeenBoard }): ReactElement {
  const { size, clues, outcome } = seen;
  const reply = clues.slice(-4).findLast((clue) => clue.kind === 'guess')?.reply;
  const { strikes = 0, balls = 0 } = reply ?? {};
  const faces = Array.from({ length: size }, (_, index) => `│ ${knownDigit(seen, index + 1) ?? '?'} │`);
  const cards = ['╭───╮'.repeat(size), faces.join(''), '╰───╯'.repeat(size)];
  const lights = [
    lamps('S', strikes, size, theme.strike),
    lamps('B', balls, size, theme.ball),
    lamps('O', reply && strikes + balls === 0 ? 1 : 0, 1, theme.out),
  ];
  return (
    <Box columnGap={3} flexShrink={0}>
      <Text {...(outcome === 'won' ? theme.heading : theme.key)}>{cards.join('\n')}</Text>
      <Text>{lights.join('\n')}</Text>
    </Box>
  );
}
