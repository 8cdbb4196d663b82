import { Box, type BoxProps, Text } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { useCursorAt } from '../../../terminal/hooks.js';
import { graphemesOf } from '../../../text/names.js';
import { theme } from '../../theme.js';
import { Label } from '../text/text.js';
import type { Draft } from './use-draft.js';

const mask = '*';

/**
 * ink-text-input types, erases and submits the text before the cursor. Its cursor cannot be set, so
 * any other edit remounts it. A long draft slides out to the left.
 */
export function Field({ draft }: { draft: Draft }): ReactElement {
  const { before, edits, isFocused, isSelected, isMasked, type, submit } = draft;
  const drawn = (text: string): string => (isMasked ? mask.repeat(text.length) : text);
  const after = drawn(draft.after);
  const [atCursor = ''] = after && graphemesOf(after);
  return (
    <Box ref={useCursorAt(stringWidth(drawn(before)), isFocused)} width="100%" flexDirection="column">
      <Text wrap="truncate-start" {...(isSelected && theme.selected)}>
        <TextInput
          key={edits}
          value={before}
          mask={isMasked ? mask : undefined}
          focus={isFocused}
          showCursor={!after}
          onChange={type}
          onSubmit={submit}
        />
        {after && <Text {...theme.selected}>{atCursor}</Text>}
        {after.slice(atCursor.length)}
      </Text>
    </Box>
  );
}

/** A field with its prompt mark, in a border. */
export function FieldBox({ draft, ...box }: BoxProps & { draft: Draft }): ReactElement {
  return (
    <Box width={24} paddingX={1} flexShrink={0} borderStyle="round" borderDimColor {...box}>
      <Label style={theme.key}>❯ </Label>
      <Field draft={draft} />
    </Box>
  );
}
