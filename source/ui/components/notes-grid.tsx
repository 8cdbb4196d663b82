import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { allDigits } from '../../engines/baseball.js';
import { markAt } from '../../machine/notes.js';
import { theme } from '../theme.js';

export type Cell = { readonly position: number; readonly digit: number };

const notesWidth = 20;

const looks = {
  '.': { symbol: '·', style: theme.muted },
  x: { symbol: '×', style: theme.out },
  o: { symbol: '●', style: theme.safe },
} as const;

type Props = { readonly notes: string; readonly size: number; readonly cursor?: Cell };

export const NotesGrid = memo(function NotesGrid({ notes, size, cursor }: Props): ReactElement {
  function row(position: number): ReactElement {
    const marks = [...allDigits].map((digit) => markAt(notes, position, Number(digit)));
    const isUntouched = position !== cursor?.position && marks.every((mark) => mark === '.');
    const cells = marks.map((mark, index) => (
      <Text key={index}>
        {' '}
        <Text
          {...(position === cursor?.position && index + 1 === cursor.digit
            ? theme.selected
            : looks[mark].style)}
        >
          {looks[mark].symbol}
        </Text>
      </Text>
    ));
    return (
      <Text key={position}>
        {`${position} `}
        {isUntouched ? <Text {...theme.muted}>{' ·'.repeat(marks.length)}</Text> : cells}
      </Text>
    );
  }
  return (
    <Box flexDirection="column" width={notesWidth} flexShrink={0}>
      <Text {...theme.heading}>{`   ${[...allDigits].join(' ')}`}</Text>
      {Array.from({ length: size }, (_, index) => row(index + 1))}
    </Box>
  );
});
