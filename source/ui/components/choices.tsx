import { Box, Text } from 'ink';
import SelectInput, { type ItemProps } from 'ink-select-input';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Choice } from '../../views/choices.js';
import { useSession } from '../context.js';
import { useAnswerKeys, useKeys } from '../hooks/use-keys.js';
import { narrowest, padded, widthOf, windowStart } from '../layout.js';
import { theme } from '../theme.js';
import { Viewport } from './viewport.js';

function Pointer({ isSelected }: { isSelected?: boolean }): ReactElement {
  return <Text>{isSelected ? theme.key('❯ ') : '  '}</Text>;
}

/** ink-select-input hands a row all of its item, though its types name only the label. */
function Row(props: ItemProps): ReactElement {
  const { isSelected, label, value } = props as ItemProps & { value: Choice };
  const { key, detail, unavailable } = value;
  const [keyStyle, style] = unavailable ? [theme.muted, theme.muted] : [theme.key, theme.normal];
  const shown = (isSelected ? theme.selected : style)(` ${label} `);
  return <Text>{`${keyStyle(key)} ${shown}${detail ? theme.muted(` ${detail}`) : ''}`}</Text>;
}

type Props = {
  readonly choices: readonly Choice[];
  readonly mostRows: number;
  /** The key of the choice to start on. */
  readonly initial?: string;
  /** Draws what goes under the list, given the highlighted choice. */
  children?(highlighted: Choice | undefined): ReactNode;
};

/**
 * A list to pick from, by arrows and Enter or by a choice's own key. ink-select-input would take
 * digits for row numbers, so it only moves the highlight.
 */
export function Choices({ choices, mostRows, initial, children }: Props): ReactElement {
  const { answer } = useSession();
  const [key, setKey] = useState(initial);
  const cursor = Math.max(
    0,
    choices.findIndex((choice) => choice.key === key),
  );
  useAnswerKeys();
  useKeys({ enter: () => answer(choices[cursor]?.key ?? '') });

  const labelWidth = widthOf(choices.map(({ label }) => label));
  const detailWidth = widthOf(choices.map(({ detail }) => (detail ? ` ${detail}` : '')));
  const width = Math.min(narrowest, 6 + labelWidth + detailWidth);
  const items = choices.map((choice) => ({
    key: choice.key,
    label: padded(choice.label, labelWidth),
    value: choice,
  }));
  const height = Math.min(mostRows, choices.length);
  const start = windowStart(cursor, choices.length, height);

  return (
    <>
      <Viewport width={width} height={height} start={start} total={choices.length}>
        <Box marginTop={-start} flexShrink={0}>
          <SelectInput
            // It goes back to the top whenever its items change, so it starts afresh at the cursor.
            key={JSON.stringify(choices)}
            items={items}
            initialIndex={cursor}
            indicatorComponent={Pointer}
            itemComponent={Row}
            onHighlight={({ value }) => setKey(value.key)}
          />
        </Box>
      </Viewport>
      {children?.(choices[cursor])}
    </>
  );
}
