import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Choice } from '../../views/choices.js';
import { useSession } from '../context.js';
import { isTall, readableWidth, wrap } from '../layout.js';
import { theme } from '../theme.js';
import { Choices } from './choices.js';
import { Frame } from './frame.js';
import { pickingHints } from './hints.js';
import { Paragraph } from './paragraph.js';
import { Status } from './status.js';

type Props = {
  readonly title: string;
  readonly question?: string;
  readonly choices: readonly Choice[];
  readonly initial?: string;
  /** What Enter does, if not choose. */
  readonly action?: string;
};

/** A screen that is one list, with a few words on the highlighted choice. */
export function Picker({ title, question, choices, initial, action }: Props): ReactElement {
  const { t } = useSession();
  return (
    <Frame title={title} hints={pickingHints(t, '↑↓', action)}>
      {(room) => {
        const width = readableWidth(room);
        const aboutRows = Math.max(...choices.map(({ about = '' }) => wrap(about, width).length));
        return (
          <Box flexDirection="column" alignItems="center" rowGap={isTall(room) ? 1 : 0}>
            {question && <Text>{theme.heading(question)}</Text>}
            <Choices choices={choices} mostRows={room.rows - aboutRows - 1} initial={initial}>
              {(choice) => (
                <Box flexDirection="column" alignItems="center" height={aboutRows + 1}>
                  <Status />
                  <Paragraph width={width}>{choice?.about ?? ''}</Paragraph>
                </Box>
              )}
            </Choices>
          </Box>
        );
      }}
    </Frame>
  );
}
