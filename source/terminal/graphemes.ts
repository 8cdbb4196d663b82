/** Hangul syllables and letters: two columns each. */
export const wide = /[\u3131-\u3163\uac00-\ud7a3]/g;

/** Latin, punctuation, arrows, box lines, shapes and the few dingbats in use: one column each. */
const narrow = /[ -~\xa0-\xac\xae-\xff\u2010-\u2027\u2190-\u2319\u2500-\u25fc★❯]/;

const simple = new RegExp(`^(?:${narrow.source}|${wide.source})*$`);

/** Whether each character stands alone and is of a known width, as in all of the app's own text. */
export const isSimple = (text: string): boolean => simple.test(text);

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
