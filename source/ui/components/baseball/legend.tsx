import { Text } from 'ink';
import { memo } from 'react';
import { lampSymbols } from '../../../text/format.js';
import { useSession } from '../../context.js';
import { padded, widthOf } from '../../layout.js';
import { theme } from '../../theme.js';
import { Lines } from '../text/lines.js';

const symbols = { ...lampSymbols, chance: '◆' };

/** What the symbols of a board's clues mean, a row for each. With fewer `rows` it leaves out the last ones. */
export const Legend = memo(function Legend({ rows, hasChances }: { rows: number; hasChances: boolean }) {
  const { legend } = useSession().t.baseball;
  const all = (['strike', 'ball', 'out', 'chance'] as const).slice(0, hasChances ? 4 : 3);
  // A strike is not explained without a ball.
  const kinds = rows < 2 ? [] : all.slice(0, rows);
  const nameWidth = widthOf(all.map((kind) => legend[kind].name)) + 2;
  return (
    <Lines>
      {kinds.map((kind) => (
        <Text key={kind}>
          <Text {...theme[kind]}>{symbols[kind]}</Text>{' '}
          <Text {...theme.muted}>{padded(legend[kind].name, nameWidth) + legend[kind].meaning}</Text>
        </Text>
      ))}
    </Lines>
  );
});
