// The bundle's `string-width`. The library has no cache, runs `Intl.Segmenter` over any text beyond ASCII, and
// compiles a pattern of every emoji as it loads, which would nearly double the launch. So it is asked once
// about a text, and loaded only for a text that has a character whose width is not already known.
import { createCache } from '../../source/terminal/cache.js';
import { knownWidth } from '../../source/terminal/widths.js';

const widths = createCache<number>(2000);

// Unlike `import`, the bundler's `require` runs a module only when the call is reached.
const askLibrary = (text: string): number => require('string-width').default(text);

export default function stringWidth(text: string): number {
  return knownWidth(text) ?? widths(text, askLibrary);
}
