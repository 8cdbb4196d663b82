// Stands in for string-width, which compiles a pattern of every emoji as it loads.
import { isSimple, wide } from '../../source/terminal/graphemes.js';

const sgr = /\x1b\[[\d;]*m/g;

export default function stringWidth(text: string): number {
  if (text.length === 1 && text >= ' ' && text <= '~') return 1;
  const visible = text.replace(sgr, '');
  if (isSimple(visible)) return visible.length + (visible.match(wide)?.length ?? 0);
  // Unlike `import`, the bundler's `require` runs a module only when it is reached.
  const original: typeof import('string-width') = require('string-width');
  return original.default(text);
}
