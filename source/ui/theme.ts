import type { TextProps } from 'ink';

/**
 * Styles by meaning, from the terminal's own 16 colours. Yellow and green are faint on a light
 * background, so they are for lamps and blocks: whatever must be read is in the default colour.
 */
export const theme = {
  accent: { color: 'blueBright' },
  heading: { bold: true },
  muted: { dimColor: true },
  key: { color: 'blueBright', bold: true },
  selected: { inverse: true, bold: true },
  error: { color: 'red', bold: true },
  strike: { color: 'yellow' },
  ball: { color: 'green' },
  out: { color: 'red' },
  chance: { color: 'magenta' },
  safe: { color: 'green' },
} as const satisfies Record<string, TextProps>;
