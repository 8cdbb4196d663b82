import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useSession } from '../context.js';
import { isTall, readableWidth, wrap } from '../layout.js';
import { theme } from '../theme.js';
import { Choices } from './choices.js';
import { Frame } from './frame.js';
import { Paragraph } from './paragraph.js';
import { Status } from './status.js';

type Props = { readonly title: string; readonly question?: string; readonly initial?: string };

/** A screen that is one list, with a few words on the highlighted choice. */
export function Picker({ title, question, initial }: Props): ReactElement {
  const { keys, size } = useSession();
  // Room for the longest, so that the list stands still as the highlight moves.
  const aboutRows = Math.max(...keys.map(({ about = '' }) => wrap(about, readableWidth(size)).length));
  return (
    <Frame title={title}>
      <Box flexDirection="column" alignItems="center" rowGap={isTall(size) ? 1 : 0}>
        {question && <Paragraph style={theme.heading}>{question}</Paragraph>}
        <Choices initial={initial}>
          {(choice) => (
            <Box flexDirection="column" alignItems="center" height={aboutRows + 1}>
              <Status />
              <Paragraph>{choice?.about ?? ''}</Paragraph>
            </Box>
          )}
        </Choices>
      </Box>
    </Frame>
  );
}
