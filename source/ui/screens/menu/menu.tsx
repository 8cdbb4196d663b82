import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type KeyView, shownIn } from '../../../views/keys.js';
import { groupMenu, type MenuGroup } from '../../../views/menu.js';
import { ChoiceList, Choices } from '../../components/choices/choices.js';
import { type Highlight, useHighlight } from '../../components/choices/use-highlight.js';
import { ScreenFrame } from '../../components/frame/frame.js';
import { Panel } from '../../components/panel.js';
import { useSession } from '../../context.js';
import { useKeys } from '../../hooks/use-keys.js';
import { hasPanels, isHuge, isLarge, isTall } from '../../layout.js';
import { Logo } from './logo.js';

type Props = { readonly groups: readonly MenuGroup[]; readonly highlight: Highlight };

const choicesOf = (groups: readonly MenuGroup[]): KeyView[] => groups.flatMap(({ choices }) => choices);

/** Two columns of two panels. ↑ and ↓ go through all of them in turn, and ← and → cross over. */
function Groups({ groups, highlight: { cursor, choice, move, moveTo } }: Props): ReactElement {
  const { size } = useSession();
  const columns = [groups.slice(0, 2), groups.slice(2)];
  const [left = 0, right = 0] = columns.map((column) => choicesOf(column).length);
  const cross = (): void =>
    move((cursor < left ? left + Math.min(cursor, right - 1) : Math.min(cursor - left, left - 1)) - cursor);
  useKeys({ Left: cross, Right: cross });

  return (
    <Box columnGap={isLarge(size) ? 2 : 0} flexShrink={0}>
      {columns.map((column, index) => (
        <Box key={index} flexDirection="column" width={isHuge(size) ? 65 : 38}>
          {column.map(({ title, choices }, row) => {
            const place = choice ? choices.indexOf(choice) : -1;
            return (
              <Panel
                key={choices[0]?.command}
                title={title}
                isFocused={place >= 0}
                paddingX={isHuge(size) ? 12 : 0}
                paddingY={isLarge(size) ? 1 : 0}
                flexGrow={row === column.length - 1 ? 1 : 0}
              >
                <ChoiceList choices={choices} cursor={place} onMove={move} onMoveTo={moveTo} />
              </Panel>
            );
          })}
        </Box>
      ))}
    </Box>
  );
}

export function Menu(): ReactElement {
  const { t, size, keys } = useSession();
  const groups = groupMenu(shownIn(keys, 'list'), t);
  const choices = choicesOf(groups);
  const highlight = useHighlight(choices);
  return (
    <ScreenFrame title="Strikeball" badge={hasPanels(size) ? t.menu.tagline : undefined}>
      {isTall(size) && (
        <Box marginBottom={isLarge(size) ? 2 : 1} flexShrink={0}>
          <Logo />
        </Box>
      )}
      {hasPanels(size) ? (
        <>
          <Groups groups={groups} highlight={highlight} />
          <Box marginTop={isLarge(size) ? 1 : 0} height={1} flexShrink={0}>
            <Text wrap="truncate">{highlight.choice?.about}</Text>
          </Box>
        </>
      ) : (
        <Choices choices={choices} highlight={highlight} />
      )}
    </ScreenFrame>
  );
}
