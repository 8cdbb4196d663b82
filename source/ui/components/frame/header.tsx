import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import { joined } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { innerWidth, shorten } from '../../layout.js';
import { theme } from '../../theme.js';

/** The words that are set into a frame's top border. */
export const Header = memo(function Header({
  title,
  badge,
}: {
  title: string;
  badge?: string;
}): ReactElement {
  const { view, t, size } = useSession();
  const warning = joined(view.trouble && t.notices.unsaved, view.guest && t.notices.guestBadge);
  const [alarm = '', label = ''] = [warning, badge].map((text) => text && ` ${text} `);
  const room = innerWidth(size) - stringWidth(alarm + label) - 3;
  return (
    <Box marginTop={-1} flexShrink={0} justifyContent="space-between">
      <Text {...theme.heading} wrap="truncate">{` ${shorten(title, room)} `}</Text>
      <Box flexShrink={0}>
        {alarm && <Text {...theme.error}>{alarm}</Text>}
        {label && <Text>{label}</Text>}
      </Box>
    </Box>
  );
});
