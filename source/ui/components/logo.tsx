import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { theme } from '../theme.js';

const strike = `\
██████ ██████ █████  ██ ██  ██ ██████
██       ██   ██  ██ ██ ██ ██  ██
██████   ██   █████  ██ ████   █████
    ██   ██   ██  ██ ██ ██ ██  ██
██████   ██   ██  ██ ██ ██  ██ ██████`;

const ball = `\
█████   ████  ██     ██
██  ██ ██  ██ ██     ██
█████  ██████ ██     ██
██  ██ ██  ██ ██     ██
█████  ██  ██ ██████ ██████`;

export const logoSize = { columns: 66, rows: 5 };

export function Logo(): ReactElement {
  return (
    <Box columnGap={2}>
      <Text>{theme.strike(strike)}</Text>
      <Text>{theme.ball(ball)}</Text>
    </Box>
  );
}

export function SmallLogo(): ReactElement {
  return <Text>{`${theme.strike('● ●')} ${theme.heading('S T R I K E B A L L')} ${theme.ball('● ●')}`}</Text>;
}
