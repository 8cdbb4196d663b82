import { Text } from 'ink';
import type { ReactElement } from 'react';
import { theme } from '../theme.js';

const styles = [theme.strike, theme.ball, theme.chance, theme.accent, theme.out];
const patterns = ['★    ·  ◆     ●   ·  ★     ◆  ·   ●  ', '  ·  ●     ★   ·    ◆   ●    ·  ★    '];

/** It stands still, since an idle app writes nothing. */
export function Confetti({ width, row }: { width: number; row: 0 | 1 }): ReactElement {
  const pieces = patterns[row]?.repeat(3).slice(0, width).match(/ *\S/g) ?? [];
  return (
    <Text>
      {pieces.map((piece, index) => (
        <Text key={index} {...styles[(index + 2 * row) % styles.length]}>
          {piece}
        </Text>
      ))}
    </Text>
  );
}
