import type { Text } from '../../text/index.js';
import type { Hint } from './edges.js';

export const pickingHints = ({ keys }: Text, arrows = '↑↓', does = keys.choose): Hint[] => [
  { keys: arrows, does: keys.move, isSpare: true },
  { keys: 'Enter', does },
];

export const scrollHint = ({ keys }: Text): Hint => ({ keys: '↑↓', does: keys.scroll });
