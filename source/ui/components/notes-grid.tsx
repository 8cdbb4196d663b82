import { Text } from 'ink';
import type { ReactElement } from 'react';
import { allDigits } from '../../engines/baseball.js';
import { markAt } from '../../machine/notes.js';
import type { SeenBoard } from '../../machine/seen.js';
import { theme } from '../theme.js';

export type Cell = { readonly position: number; readonly digit: number };

const digits = [...allDigits].map(Number);

const looks = {
  '.': { symbol: '·', style: theme.muted },
  x: { symbol: '×', style: theme.out },
  o: { symbol: '●', style: theme.safe },
} as const;

export function NotesGrid({ seen, cursor }: { seen: SeenBoard; cursor?: Cell }): ReactElement {
  function cell(position: number, digit: number): string {
    const { symbol, style } = looks[markAt(seen.notes, position, digit)];
    return (position === cursor?.position && digit === cursor.digit ? theme.selected : style)(symbol);
  }
  const row = (position: number): string =>
    `${position}  ${digits.map((digit) => cell(position, digit)).join(' ')}`;
  return (
    <Text>
      {[theme.heading(`   ${digits.join(' ')}`), ...digits.slice(0, seen.size).map(row)].join('\n')}
    </Text>
  );
}
