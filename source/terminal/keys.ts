import { StringDecoder } from 'node:string_decoder';
import { latinKeys } from '../engines/input.js';
import { isAnswer } from './probe.js';

/** Each key in the one spelling that the rest of the app, Ink included, gets to see. */
export const keys = {
  enter: '\r',
  tab: '\t',
  // Ink takes 0x7f, which most terminals send, for Delete.
  backspace: '\b',
  // The kitty spelling, because Ink holds a bare Esc back for a tick to see what follows.
  escape: '\x1b[27u',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  delete: '\x1b[3~',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  ctrlC: '\x03',
  ctrlD: '\x04',
  ctrlL: '\x0c',
  ctrlU: '\x15',
  ctrlW: '\x17',
  ctrlZ: '\x1a',
} as const;

/** Whatever is not here or printable is dropped: some sequences that Ink half knows make it throw. */
const spellings = new Map<string, string>([
  ...Object.values(keys).map((key) => [key, key] as const),
  ...[...'ABCDHF'].map((letter) => [`\x1bO${letter}`, `\x1b[${letter}`] as const),
  // The keypad in application mode: `ESC O j` to `ESC O y` are `*+,-./` and the digits.
  ...[...'jklmnopqrstuvwxy'].map((letter, at) => [`\x1bO${letter}`, '*+,-./0123456789'.charAt(at)] as const),
  ['\n', keys.enter],
  ['\x1bOM', keys.enter],
  ['\x7f', keys.backspace],
  ['\x1b', keys.escape],
  ['\x1b[1~', keys.home],
  ['\x1b[7~', keys.home],
  ['\x1b[4~', keys.end],
  ['\x1b[8~', keys.end],
]);

/** Option or Alt with a letter, Backspace or an arrow. `O` and `P` begin longer sequences. */
const chord = /^\x1b(?:[a-zA-NQ-Z\x7f\x08]|\x1b[[O][A-D]|\x1b\[3~)$/;
const chordKeys = new Map<string, string>([
  ['\x1bb', keys.home],
  ['\x1bf', keys.end],
  ['\x1b\x1b[D', keys.home],
  ['\x1b\x1b[C', keys.end],
  ['\x1b\x7f', keys.ctrlW],
  ['\x1b\b', keys.ctrlW],
]);

/**
 * What a whole read means if it is one key pressed with Option: an edit, or nothing. The same bytes
 * within a longer read are Esc and another key, typed ahead.
 */
export function chordOf(read: Buffer): string[] | undefined {
  const bytes = read.toString('latin1');
  if (!chord.test(bytes)) return undefined;
  const key = chordKeys.get(bytes);
  return key ? [key] : [];
}

// These match bytes, one to a character, since an X10 mouse report is not valid UTF-8.
const token = new RegExp(
  [
    /\x1b\[M[\0 -\xff]{0,3}/, // X10 mouse
    /\x1b\[\[[A-E]?/, // Linux console function keys
    /\x1b\[\d+\$/, // rxvt, with Shift
    /\x1b\[[0-?]*[ -/]*[@-~]?/, // CSI
    /\x1bO[\d;]*[@-~]?/, // SS3
    /\x1b[\]P_][ -\xff]*(?:\x07|\x1b\\)?/, // OSC, DCS and APC replies
    /[ -~\x80-\xff]+/,
    /./,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gs',
);
const unfinished = /\x1b(?:\[M[\0 -\xff]{0,2}|\[\[|\[(?!\d+\$)[0-?]*[ -/]*|O[\d;]*|[\]P_][ -\xff]*\x1b?)?$/;
const text = /^[ -~\x80-\xff]/;
const beyondAscii = /[^ -~]/;
const longestSequence = 4096;

const standInFor = (other: string): string => (/[\p{C}\p{M}\p{Z}\ufffd]/u.test(other) ? '' : '*');

/**
 * The keys that type a text, whichever keyboard is on. A character that no key stands for becomes `*`,
 * so that an answer with one in it is refused.
 */
export function asLatin(typed: string): string[] {
  return [...latinKeys(typed).replace(/[^ -~]/gu, standInFor)];
}

/** These are controls and direction marks. Joiners and tag letters are not, as a name may be spelt with them. */
const control = /(?!\u200c|\u200d|[\u{e0061}-\u{e007f}])[\p{C}\p{Zl}\p{Zp}]/gu;

/** The characters of a text as they were typed, without controls. */
export function asTyped(typed: string): string[] {
  return [...(beyondAscii.test(typed) ? typed.normalize().replace(control, '') : typed)];
}

export type Decoder = {
  /** The keys that these bytes complete. */
  read(bytes: Buffer): string[];
  /** How many bytes are held as the possible start of a sequence. */
  held(): number;
  /** Stops waiting for the rest of a sequence: a lone Esc was the Esc key after all. */
  flush(): string[];
};

/** `answered` hears what the terminal itself says, which comes in among the keys. */
export function createDecoder(answered?: (answer: string) => void, charactersOf = asLatin): Decoder {
  const utf8 = new StringDecoder('utf8');
  let held = '';
  let previous = '';
  let needsDecoding = false;

  /** ASCII is its own text, unless it cuts off a character that the decoder holds the start of. */
  function decoded(bytes: string): string {
    const followsOther = needsDecoding;
    needsDecoding = beyondAscii.test(bytes);
    return followsOther || needsDecoding ? utf8.write(Buffer.from(bytes, 'latin1')) : bytes;
  }

  function keysOf(bytes: string): string[] {
    const endsCrLf = previous === '\r' && bytes === '\n';
    previous = bytes;
    if (text.test(bytes)) return charactersOf(decoded(bytes));
    if (isAnswer(bytes)) answered?.(bytes);
    const key = spellings.get(bytes);
    return key && !endsCrLf ? [key] : [];
  }

  return {
    read(bytes) {
      const all = held + (bytes.length === 1 ? String.fromCharCode(bytes[0] ?? 0) : bytes.toString('latin1'));
      if (all.length === 1 && all !== '\x1b') return keysOf(all);
      const tail = unfinished.exec(all)?.[0] ?? '';
      held = tail.length > longestSequence ? tail.slice(0, 3) : tail;
      return (all.slice(0, all.length - tail.length).match(token) ?? []).flatMap(keysOf);
    },
    held: () => held.length,
    flush() {
      // Esc and one character can be two keys. Anything longer is a sequence that was cut off.
      const typed = held.length <= 2 ? [...held] : [];
      held = '';
      return typed.flatMap(keysOf);
    },
  };
}
