import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Choices } from '../components/choices.js';
import { Frame } from '../components/frame.js';
import { Logo, SmallLogo } from '../components/logo.js';
import { useSession } from '../context.js';
import { isTall } from '../layout.js';
import { theme } from '../theme.js';

export function Menu(): ReactElement {
  const { t, size } = useSession();
  const isLarge = size.columns >= 70 && size.rows >= 23;
  return (
    <Frame title="Strikeball">
      {isTall(size) && (
        <Box flexDirection="column" alignItems="center" rowGap={1} marginBottom={1} flexShrink={0}>
          {isLarge ? <Logo /> : <SmallLogo />}
          <Text {...theme.muted}>{t.menu.tagline}</Text>
        </Box>
      )}
      <Choices>
        {(choice) =>
          isLarge && (
            <Box marginTop={1} height={1}>
              <Text wrap="truncate">{choice?.about}</Text>
            </Box>
          )
        }
      </Choices>
    </Frame>
  );
}
