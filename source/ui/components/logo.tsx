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

export function Logo(): ReactElement {
  return (
    <Box columnGap={2}>
      <Text {...theme.strike}>{strike}</Text>
      <Text {...theme.ball}>{ball}</Text>
    </Box>
  );
}

export function SmallLogo(): ReactElement {
  return (
    <Text>
      <Text {...theme.strike}>● ●</Text>
      <Text {...theme.heading}> S T R I K E B A L L </Text>
      <Text {...theme.ball}>○ ○</Text>
    </Text>
  );
}
