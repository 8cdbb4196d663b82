import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { describeNotice } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { hasPanels, isLarge, isTall } from '../../layout.js';
import { theme } from '../../theme.js';
import { ScreenFrame } from '../frame/frame.js';
import { Paragraph } from '../text/paragraph.js';
import { Field } from './field.js';
import { type DraftOptions, useDraft } from './use-draft.js';

type Props = DraftOptions & {
  readonly title: string;
  readonly question: string;
  readonly about: string;
  /** What the text so far would look like, for a window with room. */
  picture?(text: string): ReactNode;
};

/** A screen that is one typed answer. */
export function Prompt({ title, question, about, picture, ...options }: Props): ReactElement {
  const { view, t, size } = useSession();
  const draft = useDraft(options);
  const notice = view.notice && describeNotice(view.notice, t);
  return (
    <ScreenFrame title={title} hasField showsErrors>
      {picture && hasPanels(size) && (
        <Box marginBottom={isLarge(size) ? 1 : 0} flexShrink={0}>
          {picture(draft.text)}
        </Box>
      )}
      <Paragraph style={theme.heading}>{question}</Paragraph>
      <Box
        width={24}
        paddingX={1}
        marginTop={isTall(size) && !picture ? 1 : 0}
        flexShrink={0}
        borderStyle="round"
        borderDimColor
      >
        <Box flexShrink={0}>
          <Text {...theme.key}>❯ </Text>
        </Box>
        <Field draft={draft} />
      </Box>
      {notice?.isError ? (
        <Paragraph style={theme.error} mostRows={3}>
          {notice.text}
        </Paragraph>
      ) : (
        <Box height={1} flexShrink={0} />
      )}
      <Paragraph style={theme.muted}>{about}</Paragraph>
    </ScreenFrame>
  );
}
