import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { describeNotice } from '../../views/captions.js';
import { useSession } from '../context.js';
import { theme } from '../theme.js';

/** The one line beside a question. A refusal takes its place, so nothing else has to move. */
export function Status({ children }: { children?: string }): ReactElement {
  const { view, t } = useSession();
  const refusal = view.notice?.kind === 'refused' ? describeNotice(view.notice, t) : undefined;
  return (
    <Box height={1}>
      <Text>{refusal ? theme.error(refusal.text) : children}</Text>
    </Box>
  );
}
