import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { describeNotice } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { hasPanels, isLarge, isTall } from '../../layout.js';
import { theme } from '../../theme.js';
import { ScreenFrame } from '../frame/frame.js';
import { Paragraph } from '../text/text.js';
import { FieldBox } from './field.js';
import { type DraftOptions, useDraft } from './use-draft.js';

type Props = DraftOptions & {
  readonly title: string;
  readonly question: string;
  readonly about: string;
  /** Draws the text typed so far, in a window with room for it. */
  picture?(text: string): ReactNode;
  /** A row under the field, for as long as there is no error to show there. */
  readonly status?: ReactNode;
};

/** A screen that is one typed answer. */
export function Prompt({ title, question, about, picture, status, ...options }: Props): ReactElement {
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
      <FieldBox draft={draft} marginTop={isTall(size) && !picture ? 1 : 0} />
      {notice?.isError ? (
        <Paragraph style={theme.error} mostRows={3}>
          {notice.text}
        </Paragraph>
      ) : (
        <Box height={1} flexShrink={0}>
          {status}
        </Box>
      )}
      {/* A short window has no room for both. */}
      {(isTall(size) || !notice || notice.isError) && <Paragraph style={theme.muted}>{about}</Paragraph>}
    </ScreenFrame>
  );
}
