import { Text } from 'ink';
import { memo } from 'react';
import stringWidth from 'string-width';
import { joined } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { innerWidth, shorten } from '../../layout.js';
import { theme } from '../../theme.js';
import { BorderTitle } from '../panel.js';

/** The words that are set into a frame's top border. */
export const Header = memo(function Header({ title, badge }: { title: string; badge?: string }) {
  const { view, t, size } = useSession();
  const warning = joined(view.trouble && t.notices.unsaved, view.guest && t.notices.guestBadge);
  const [alarm = '', label = ''] = [warning, badge].map((text) => text && ` ${text} `);
  return (
    <BorderTitle title={shorten(title, innerWidth(size) - stringWidth(alarm + label) - 3)}>
      <Text {...theme.error}>{alarm}</Text>
      {label}
    </BorderTitle>
  );
});
