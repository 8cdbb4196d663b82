import { Box, Text } from 'ink';
import SelectInput, { type ItemProps } from 'ink-select-input';
import { type ReactElement, type ReactNode, useState } from 'react';
import { type KeyView, shownIn } from '../../views/keys.js';
import { useSession } from '../context.js';
import { useRows } from '../hooks/use-rows.js';
import { narrowest, padded, widthOf, windowStart } from '../layout.js';
import { theme } from '../theme.js';
import { Viewport } from './viewport.js';

type RowProps = ItemProps & { readonly choice?: KeyView };

/** ink-select-input hands a row all of its item. One that is scrolled out of sight has no `choice`. */
function Row({ isSelected, label, choice }: RowProps): ReactElement | null {
  if (!choice) return null;
  const { typed = ' ', detail, isUnavailable } = choice;
  return (
    <Text>
      <Text
        {...(isUnavailable && !isSelected ? theme.muted : theme.key)}
      >{`${isSelected ? '❯' : ' '} ${typed} `}</Text>
      <Text {...(isSelected ? theme.selected : isUnavailable && theme.muted)}>{` ${label} `}</Text>
      {detail && <Text {...theme.muted}>{` ${detail}`}</Text>}
    </Text>
  );
}

const NoIndicator = (): null => null;

type Props = {
  /** The command to start on, if not the first that is available. */
  readonly initial?: string;
  /** Draws what goes under the list, given the highlighted choice. */
  children?(highlighted: KeyView | undefined): ReactNode;
};

/** The key table's list, to pick from by arrows and Enter. The highlight follows its choice if the list changes. */
export function Choices({ initial, children }: Props): ReactElement {
  const { keys, isActive, send, pressed } = useSession();
  const choices = shownIn(keys, 'list');
  const [highlighted, highlight] = useState(initial ?? choices.find((each) => !each.isUnavailable)?.command);
  const cursor = Math.max(
    0,
    choices.findIndex(({ command }) => command === highlighted),
  );
  const rows = useRows(choices.length);
  const start = windowStart(cursor, choices.length, rows.height);

  const labelWidth = widthOf(choices.map(({ label }) => label));
  const detailWidth = widthOf(choices.map(({ detail }) => (detail ? ` ${detail}` : '')));
  const items = choices.map((choice, index) => ({
    value: choice.command,
    label: padded(choice.label, labelWidth),
    choice: index >= start && index < start + rows.height ? choice : undefined,
  }));

  return (
    <>
      <Viewport
        rows={rows}
        width={Math.min(narrowest, 6 + labelWidth + detailWidth)}
        start={start}
        total={choices.length}
      >
        <SelectInput
          // It goes back to the top when its items change, so it then starts afresh at the cursor.
          key={items.map(({ value }) => value).join()}
          items={items}
          initialIndex={cursor}
          isFocused={isActive}
          indicatorComponent={NoIndicator}
          itemComponent={Row}
          onHighlight={({ value }) => highlight(value)}
          // It takes a digit for a row number, but here a digit is a choice's own key.
          onSelect={({ value }) => pressed() === 'Enter' && send({ type: 'command', command: value })}
        />
      </Viewport>
      {children && (
        <Box flexDirection="column" flexShrink={0}>
          {children(choices[cursor])}
        </Box>
      )}
    </>
  );
}
