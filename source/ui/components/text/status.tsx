import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { describeNotice } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { type Style, theme } from '../../theme.js';

/** The one line beside a question. A refusal takes its place, so nothing else has to move. */
export const Status = memo(function Status({
  children,
  style,
}: {
  children?: string;
  style?: Style;
}): ReactElement {
  const { view, t } = useSession();
  const refusal = view.notice?.kind === 'refused' ? describeNotice(view.notice, t).text : undefined;
  return (
    <Box height={1} flexShrink={0}>
      <Text {...(refusal ? theme.error : style)}>{refusal ?? children}</Text>
    </Box>
  );
});
