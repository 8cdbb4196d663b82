/** Hangul syllables and letters: two columns each. */
const wide = /[\u3131-\u3163\uac00-\ud7a3]/;

/** Latin, punctuation, arrows, mathematics, box lines, blocks, shapes, some dingbats, Braille: one column each. */
const narrow =
  /[ -~\xa0-\xac\xae-\xff\u2010-\u2027\u2030-\u205e\u2190-\u2319\u23af-\u23e8\u2500-\u25fc\u2605-\u2613\u2654-\u267e\u2690-\u2692\u2713-\u2727\u2729-\u274b\u2768-\u2794\u2800-\u28ff]/;

const simple = new RegExp(`^(?:${narrow.source}|${wide.source})*$`);

/** Whether each character stands alone and is of a known width, as in all of the app's own text. */
export const isSimple = (text: string): boolean => simple.test(text);

/** -1 for a character that is not simple, and 0 for one that has not been met. */
const widths = new Int8Array(0x10000);

function learnWidth(code: number): number {
  const character = String.fromCharCode(code);
  widths[code] = narrow.test(character) ? 1 : wide.test(character) ? 2 : -1;
  return widths[code];
}

/** The columns of the simple character with this code, or -1 for any other. */
export const simpleWidth = (code: number): number => widths[code] || learnWidth(code);

type Segment = { readonly segment: string; readonly index: number };
type Segments = Iterable<Segment> & { containing(index: number): Segment | undefined };

let segmenter: Intl.Segmenter | undefined;

/** As `Intl.Segmenter` would cut it. That is slow both to load and to run, so simple text does without. */
export function segment(text: string): Segments {
  if (isSimple(text.replaceAll('\x1b', ''))) {
    const segments = Array.from(text, (character, index) => ({ segment: character, index }));
    return Object.assign(segments, { containing: (index: number) => segments[index] });
  }
  segmenter ??= new Intl.Segmenter();
  return segmenter.segment(text);
}
