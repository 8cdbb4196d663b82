import { Text } from 'ink';
import { memo } from 'react';
import { lampSymbols } from '../../../text/format.js';
import { useSession } from '../../context.js';
import { padded, widthOf } from '../../layout.js';
import { theme } from '../../theme.js';
import { Scroll } from '../list.js';

const symbols = { ...lampSymbols, chance: '◆' };

/** What the symbols of a board mean. */
export const Legend = memo(function Legend({ kinds }: { kinds: readonly (keyof typeof symbols)[] }) {
  const { legend } = useSession().t.baseball;
  const nameWidth = widthOf(kinds.map((kind) => legend[kind].name)) + 2;
  const lines = kinds.map((kind) => (
    <Text key={kind}>
      <Text {...theme[kind]}>{symbols[kind]}</Text> {padded(legend[kind].name, nameWidth)}
      <Text {...theme.muted}>{legend[kind].meaning}</Text>
    </Text>
  ));
  const width = 2 + nameWidth + widthOf(kinds.map((kind) => legend[kind].meaning));
  return <Scroll lines={lines} width={width} isPassive />;
});
