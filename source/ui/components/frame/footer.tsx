import { Box, Text } from 'ink';
import { Fragment, memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import { joined } from '../../../views/captions.js';
import { type KeyView, shownIn, spellKeys } from '../../../views/keys.js';
import { useSession } from '../../context.js';
import { innerWidth } from '../../layout.js';
import { theme } from '../../theme.js';

const isCommon = ({ command }: KeyView): boolean => command === 'back' || command === 'help';

const lineOf = (row: readonly KeyView[]): string =>
  joined(...row.map((key) => `${spellKeys(key)} ${key.label}`));

/** The keys take one row if they fit. Otherwise a screen's own keys get a row above the common ones. */
function rowsOf(keys: readonly KeyView[], width: number): KeyView[][] {
  const fits = (row: readonly KeyView[]): boolean => stringWidth(lineOf(row)) <= width;
  const [all, needed] = [shownIn(keys, 'footer', 'spare'), shownIn(keys, 'footer')];
  const single = [all, needed].find(fits);
  if (single) return [single];

  const own = all.filter((key) => !isCommon(key));
  const above = fits(own) ? own : needed.filter((key) => !isCommon(key));
  const below = all.filter(isCommon);
  while (!fits(above)) below.unshift(...above.splice(-1));
  return [above, below];
}

/** The keys that work now, set into a frame's bottom border. */
export const Footer = memo(function Footer(): ReactElement {
  const { keys, size } = useSession();
  return (
    <Box marginBottom={-1} marginRight={-1} flexDirection="column" alignItems="flex-start" flexShrink={0}>
      {rowsOf(keys, innerWidth(size) - 1).map((row, index) => (
        <Text key={index} wrap="truncate">
          {row.map((key, place) => (
            <Fragment key={key.command}>
              {place > 0 && '·'} <Text {...theme.key}>{spellKeys(key)}</Text> {`${key.label.toLowerCase()} `}
            </Fragment>
          ))}
        </Text>
      ))}
    </Box>
  );
});
