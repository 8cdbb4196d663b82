import { Text } from 'ink';
import type { ReactElement } from 'react';
import { theme } from '../theme.js';

const styles = [theme.strike, theme.ball, theme.chance, theme.accent, theme.out];
const patterns = ['★    ·  ◆     ●   ·  ★     ◆  ·   ●  ', '  ·  ●     ★   ·    ◆   ●    ·  ★    '];

export const confettiRows = patterns.length;

/** It stands still, since an idle app writes nothing. */
export function Confetti({ width }: { width: number }): ReactElement {
  const scattered = patterns.map((pattern) => pattern.repeat(3).slice(0, width)).join('\n');
  return (
    <Text>{scattered.replace(/\S/g, (piece, place) => styles[place % styles.length]?.(piece) ?? piece)}</Text>
  );
}
