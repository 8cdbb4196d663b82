import { Box, Text } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { useCursorAt } from '../../../terminal/hooks.js';
import { theme } from '../../theme.js';
import type { Draft } from './use-draft.js';

/**
 * ink-text-input types, erases and submits the text before the cursor. It cannot be told where its
 * cursor is, so after any other edit it starts afresh. A long draft slides out to the left.
 * The text is stretched over its box, so that typing changes no size.
 */
export function Field({ draft }: { draft: Draft }): ReactElement {
  const { before, after, edits, isFocused, isSelected, type, submit } = draft;
  return (
    <Box ref={useCursorAt(stringWidth(before), isFocused)} width="100%" flexDirection="column">
      <Text wrap="truncate-start" {...(isSelected && theme.selected)}>
        <TextInput
          key={edits}
          value={before}
          focus={isFocused}
          showCursor={!after}
          onChange={type}
          onSubmit={submit}
        />
        {after && <Text {...theme.selected}>{after.charAt(0)}</Text>}
        {after.slice(1)}
      </Text>
    </Box>
  );
}
