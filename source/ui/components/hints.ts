import type { Messages } from '../../text/index.js';
import type { Hint } from './edges.js';

export const pickingHints = ({ keys }: Messages, arrows = '↑↓', does = keys.choose): Hint[] => [
  { keys: arrows, does: keys.move, isSpare: true },
  { keys: 'Enter', does },
];

export const scrollHint = ({ keys }: Messages): Hint => ({ keys: '↑↓', does: keys.scroll });
