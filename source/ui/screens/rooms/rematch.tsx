import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Projection } from '../../../engines/rooms/projection.js';
import { shownIn } from '../../../views/keys.js';
import { describeRematch } from '../../../views/rooms/captions.js';
import { Buttons } from '../../components/choices/buttons.js';
import { Paragraph } from '../../components/text/paragraph.js';
import { useSession } from '../../context.js';
import { theme } from '../../theme.js';

/** The foot of a finished room: who wants to play again, and what can be done now. */
export function Rematch({ room, otherwise }: { room: Projection; otherwise?: string }): ReactElement {
  const { t, keys } = useSession();
  const news = describeRematch(room, t) ?? otherwise;
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {news && <Paragraph style={theme.heading}>{news}</Paragraph>}
      {shownIn(keys, 'list').length > 0 && <Buttons isSidewaysOnly />}
    </Box>
  );
}
