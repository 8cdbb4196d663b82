import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Messages } from '../../text/index.js';
import { type KeyView, spellKeys } from '../../views/keys.js';
import type { ViewOf } from '../../views/view.js';
import { ScreenFrame } from '../components/frame/frame.js';
import { Scroll } from '../components/list/scroll.js';
import { Panel } from '../components/panel.js';
import { useSession } from '../context.js';
import { innerWidth, isLarge, padded, readableWidth, widthOf, wrap } from '../layout.js';
import { paint, theme } from '../theme.js';

function keyLines(explained: readonly KeyView[], width: number, t: Messages): string[] {
  const keys = [
    ...explained.map(
      (key) => [spellKeys(key), key.help.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())] as const,
    ),
    ['Ctrl+C', t.help.quit] as const,
  ];
  const keyWidth = widthOf(keys.map(([key]) => key)) + 2;
  return keys.flatMap(([key, meaning]) =>
    wrap(meaning, width - keyWidth).map(
      (line, index) => paint(theme.key, padded(index ? '' : key, keyWidth)) + line,
    ),
  );
}

export function Help({ rules, explained }: ViewOf<'help'>): ReactElement {
  const { t, size } = useSession();
  const width = Math.min(
    readableWidth(size),
    isLarge(size) ? Math.floor(innerWidth(size) / 2) - 8 : Infinity,
  );
  const ruleLines = rules.flatMap((rule) => ['', ...wrap(rule, width)]).slice(1);
  const keys = keyLines(explained, width, t);
  return (
    <ScreenFrame title={t.help.title}>
      {isLarge(size) ? (
        <Box columnGap={2}>
          <Panel title={t.help.rulesTitle} paddingX={2} paddingY={1}>
            <Scroll lines={ruleLines} width={width} />
          </Panel>
          <Panel title={t.help.keysTitle} paddingX={2} paddingY={1}>
            <Scroll lines={keys} width={width} />
          </Panel>
        </Box>
      ) : (
        <Scroll lines={[...ruleLines, '', ...keys]} width={width} />
      )}
    </ScreenFrame>
  );
}
