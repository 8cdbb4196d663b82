// The widths of the characters that the app's own text is made of. None of them combines with its neighbour,
// so a text of them can be measured without `Intl.Segmenter`, which is slow both to load and to run.

/** Hangul syllables and letters take two columns. */
const wide = /[\u3131-\u3163\uac00-\ud7a3]/;

/** Latin, punctuation, arrows, mathematics, box lines, blocks, shapes, some dingbats and Braille take one. */
const narrow =
  /[ -~\xa0-\xac\xae-\xff\u2010-\u2027\u2030-\u205e\u2190-\u2319\u23af-\u23e8\u2500-\u25fc\u2605-\u2613\u2654-\u267e\u2690-\u2692\u2713-\u2727\u2729-\u274b\u2768-\u2794\u2800-\u28ff]/;

export const unknownWidth = -1;

/** Widths by character code. A character that has not been looked up yet has 0. */
const widths = new Int8Array(0x10000);

function lookUp(code: number): number {
  const character = String.fromCharCode(code);
  widths[code] = narrow.test(character) ? 1 : wide.test(character) ? 2 : unknownWidth;
  return widths[code];
}

/** The columns that the character with this code takes, or `unknownWidth`. */
export const characterWidth = (code: number): number => widths[code] || lookUp(code);

const styleSequence = /\x1b\[[\d;]*m/y;

/** The columns that a styled line takes, if the width of each of its characters is known. */
export function knownWidth(line: string): number | undefined {
  let total = 0;
  for (let at = 0; at < line.length; at++) {
    const width = characterWidth(line.charCodeAt(at));
    if (width !== unknownWidth) total += width;
    else {
      styleSequence.lastIndex = at;
      if (!styleSequence.test(line)) return undefined;
      at = styleSequence.lastIndex - 1;
    }
  }
  return total;
}
