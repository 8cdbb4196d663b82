import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useSession } from '../context.js';
import { useField } from '../hooks/use-field.js';
import { isTall, readableWidth } from '../layout.js';
import { theme } from '../theme.js';
import type { Hint } from './edges.js';
import { Frame } from './frame.js';
import { Paragraph } from './paragraph.js';
import { Status } from './status.js';

type Props = {
  readonly title: string;
  readonly question: string;
  readonly about: string;
  readonly escape?: 'back';
  /** What ↑ and ↓ make of the text, and the hint that says so. */
  readonly stepper?: { step(text: string, by: number): string; hint: Hint };
};

/** A screen that is one typed answer. */
export function Prompt({ title, question, about, escape: back, stepper }: Props): ReactElement {
  const { t } = useSession();
  const { field } = useField({ id: question, step: stepper?.step });
  const hints = [...(stepper ? [stepper.hint] : []), { keys: 'Enter', does: t.keys.start }];
  return (
    <Frame title={title} hints={hints} escape={back}>
      {(room) => (
        <Box flexDirection="column" alignItems="center">
          <Paragraph width={readableWidth(room)} style={theme.heading}>
            {question}
          </Paragraph>
          <Box width={20} paddingX={1} marginTop={isTall(room) ? 1 : 0} borderStyle="round" borderDimColor>
            <Text>{theme.key('❯ ')}</Text>
            {field}
          </Box>
          <Status />
          <Paragraph width={readableWidth(room)} style={theme.muted}>
            {about}
          </Paragraph>
        </Box>
      )}
    </Frame>
  );
}
