import { Text } from 'ink';
import SelectInput, { type ItemProps } from 'ink-select-input';
import type { ReactElement } from 'react';
import type { KeyView } from '../../../views/keys.js';
import { useSession } from '../../context.js';
import { asArrow } from '../../hooks/use-keys.js';
import { padded, widthOf } from '../../layout.js';
import { theme } from '../../theme.js';

type RowProps = ItemProps & { readonly choice?: KeyView; readonly hasCursor?: boolean };

/** ink-select-input hands a row all of its item. One that is scrolled out of sight has no `choice`. */
function Row({ isSelected, label, choice, hasCursor }: RowProps): ReactElement | null {
  if (!choice) return null;
  const { typed = ' ', detail, isUnavailable } = choice;
  const isHighlighted = isSelected && hasCursor;
  return (
    <Text>
      <Text {...(isUnavailable && !isHighlighted ? theme.muted : theme.key)}>
        {`${isHighlighted ? '❯' : ' '} ${typed} `}
      </Text>
      <Text {...(isHighlighted ? theme.selected : isUnavailable && theme.muted)}>{` ${label} `}</Text>
      {detail && <Text {...theme.muted}>{` ${detail}`}</Text>}
    </Text>
  );
}

const NoIndicator = (): null => null;

const labelWidth = (choices: readonly KeyView[]): number => widthOf(choices.map(({ label }) => label));

export const choiceListWidth = (choices: readonly KeyView[]): number =>
  '❯ 1   '.length + labelWidth(choices) + widthOf(choices.map(({ detail }) => (detail ? ` ${detail}` : '')));

type Props = {
  readonly choices: readonly KeyView[];
  /** -1 while the highlight is in another list. */
  readonly cursor: number;
  isInSight?(index: number): boolean;
  /** ↑ or ↓ was pressed. Past either end, the highlight may go on to another list. */
  onMove(by: 1 | -1): void;
};

/** The adapter for ink-select-input. Enter sends the highlighted choice's command. */
export function ChoiceList({ choices, cursor, isInSight = () => true, onMove }: Props): ReactElement {
  const { isActive, send, pressed } = useSession();
  const hasCursor = cursor >= 0;
  const width = labelWidth(choices);
  const items = choices.map((choice, index) => ({
    value: choice.command,
    label: padded(choice.label, width),
    choice: isInSight(index) ? choice : undefined,
    hasCursor,
  }));
  return (
    <SelectInput
      // It cannot be told where its cursor is, so it starts afresh when its items change or the highlight comes.
      key={`${hasCursor} ${items.map(({ value }) => value)}`}
      items={items}
      initialIndex={Math.max(0, cursor)}
      isFocused={isActive && hasCursor}
      indicatorComponent={NoIndicator}
      itemComponent={Row}
      onHighlight={() => onMove(asArrow(pressed()) === 'Up' ? -1 : 1)}
      // It takes a digit for a row number, but here a digit is a choice's own key.
      onSelect={({ value }) => pressed() === 'Enter' && send({ type: 'command', command: value })}
    />
  );
}
