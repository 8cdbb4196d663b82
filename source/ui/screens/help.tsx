import type { ReactElement } from 'react';
import { spellKeys } from '../../views/keys.js';
import type { ViewOf } from '../../views/view.js';
import { Frame } from '../components/frame.js';
import { Scroll } from '../components/scroll.js';
import { useSession } from '../context.js';
import { padded, readableWidth, widthOf, wrap } from '../layout.js';
import { paint, theme } from '../theme.js';

export function Help({ rules, explained }: ViewOf<'help'>): ReactElement {
  const { t, size } = useSession();
  const width = readableWidth(size);
  const keys = [
    ...explained.map((key) => [spellKeys(key), key.help] as const),
    ['Ctrl+C', t.help.quit] as const,
  ];
  const keyWidth = widthOf(keys.map(([key]) => key)) + 2;
  const keyLines = keys.flatMap(([key, meaning]) =>
    wrap(meaning, width - keyWidth).map(
      (line, index) => paint(theme.key, padded(index ? '' : key, keyWidth)) + line,
    ),
  );
  return (
    <Frame title={t.help.title}>
      <Scroll lines={[...rules.flatMap((rule) => [...wrap(rule, width), '']), ...keyLines]} width={width} />
    </Frame>
  );
}
