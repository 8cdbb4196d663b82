import chalk from 'chalk';

export type Style = (text: string) => string;

/**
 * Styles by meaning, from the terminal's own 16 colours. Yellow and green are faint on a light
 * background, so they are for lamps and blocks: whatever must be read is in the default colour.
 * They style strings, because a nested `<Text>` for each word would cost a host more than all else.
 */
export const theme = {
  normal: String,
  accent: chalk.blueBright,
  heading: chalk.bold,
  muted: chalk.dim,
  key: chalk.blueBright.bold,
  selected: chalk.inverse.bold,
  error: chalk.red.bold,
  strike: chalk.yellow,
  ball: chalk.green,
  out: chalk.red,
  chance: chalk.magenta,
  safe: chalk.green,
} satisfies Record<string, Style>;
