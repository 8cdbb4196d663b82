// Stands in for string-width, which compiles a pattern of every emoji as it loads.
import { simpleWidth } from '../../source/terminal/graphemes.js';

const style = /\x1b\[[\d;]*m/y;

export default function stringWidth(text: string): number {
  let total = 0;
  for (let at = 0; at < text.length; at++) {
    const width = simpleWidth(text.charCodeAt(at));
    if (width > 0) {
      total += width;
      continue;
    }
    style.lastIndex = at;
    // Unlike `import`, the bundler's `require` runs a module only when it is reached.
    if (!style.test(text)) return (require('string-width') as typeof import('string-width')).default(text);
    at = style.lastIndex - 1;
  }
  return total;
}
