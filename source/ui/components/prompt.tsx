import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useSession } from '../context.js';
import { type DraftOptions, useDraft } from '../hooks/use-draft.js';
import { isTall } from '../layout.js';
import { theme } from '../theme.js';
import { Field } from './field.js';
import { Frame } from './frame.js';
import { Paragraph } from './paragraph.js';
import { Status } from './status.js';

type Props = DraftOptions & { readonly title: string; readonly question: string; readonly about: string };

/** A screen that is one typed answer. */
export function Prompt({ title, question, about, ...options }: Props): ReactElement {
  const { size } = useSession();
  const draft = useDraft(options);
  return (
    <Frame title={title} hasField>
      <Paragraph style={theme.heading}>{question}</Paragraph>
      <Box
        width={24}
        paddingX={1}
        marginTop={isTall(size) ? 1 : 0}
        flexShrink={0}
        borderStyle="round"
        borderDimColor
      >
        <Box flexShrink={0}>
          <Text {...theme.key}>❯ </Text>
        </Box>
        <Field draft={draft} />
      </Box>
      <Status />
      <Paragraph style={theme.muted}>{about}</Paragraph>
    </Frame>
  );
}
