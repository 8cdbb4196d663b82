import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Messages } from '../../text/index.js';
import { type KeyView, spellKeys } from '../../views/keys.js';
import type { ViewOf } from '../../views/view.js';
import { ScreenFrame } from '../components/frame/frame.js';
import { Scroll } from '../components/list.js';
import { Panel } from '../components/panel.js';
import { hangingLines } from '../components/text/lines.js';
import { useSession } from '../context.js';
import { innerWidth, isLarge, readableWidth, widthOf, wrap } from '../layout.js';
import { theme } from '../theme.js';

/** Lowers a capital that only begins a sentence. */
const uncapitalised = (text: string): string =>
  text.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());

function keyLines(explained: readonly KeyView[], width: number, t: Messages): ReactElement[] {
  const keys = explained.map((key) => ({ name: spellKeys(key), meaning: uncapitalised(key.help) }));
  keys.push({ name: 'Ctrl+C', meaning: t.help.quit });
  const keyWidth = widthOf(keys.map(({ name }) => name)) + 2;
  return keys.flatMap(({ name, meaning }) => hangingLines(name, theme.key, keyWidth, meaning, width));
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
