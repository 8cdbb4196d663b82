import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { doubled } from '../../components/text/font.js';
import { useSession } from '../../context.js';
import { isHuge } from '../../layout.js';
import { theme } from '../../theme.js';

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

/** The game's name, as large as the window has room for. */
export function Logo(): ReactElement {
  const { size } = useSession();
  if (size.columns < 70 || size.rows < 24) {
    return (
      <Text>
        <Text {...theme.strike}>● ●</Text>
        <Text {...theme.heading}> S T R I K E B A L L </Text>
        <Text {...theme.ball}>○ ○</Text>
      </Text>
    );
  }
  const sized = (word: string): string => (isHuge(size) ? doubled(word.split('\n')).join('\n') : word);
  return (
    <Box columnGap={isHuge(size) ? 4 : 2}>
      <Text {...theme.strike}>{sized(strike)}</Text>
      <Text {...theme.ball}>{sized(ball)}</Text>
    </Box>
  );
}
