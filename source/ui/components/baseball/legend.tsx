import type { ReactElement } from 'react';
import { lampSymbols } from '../../../text/format.js';
import { useSession } from '../../context.js';
import { padded, widthOf } from '../../layout.js';
import { paint, theme } from '../../theme.js';
import { Scroll } from '../list/scroll.js';

const symbols = { ...lampSymbols, chance: '◆' };

/** What the symbols of a board mean. */
export function Legend({ kinds }: { kinds: readonly (keyof typeof symbols)[] }): ReactElement {
  const { legend } = useSession().t.baseball;
  const nameWidth = widthOf(kinds.map((kind) => legend[kind].name));
  const lines = kinds.map((kind) => {
    const { name, meaning } = legend[kind];
    return `${paint(theme[kind], symbols[kind])} ${padded(name, nameWidth)}  ${paint(theme.muted, meaning)}`;
  });
  return <Scroll lines={lines} width={widthOf(lines)} isPassive />;
}
