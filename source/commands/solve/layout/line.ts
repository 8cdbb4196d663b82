// Reads the clues of one line, with the numbering, labels and lamps that people put around them.
import type { Clue, GuessClue, Reply } from '../../../engines/baseball.js';
import { accept, type Result, refuse } from '../../../engines/contract.js';
import { type ClueRefusal, groupClues, parseClue } from '../../../solver/clue.js';

const guessWords = 'guess|try|attempt|turn|round|inning|move|clue|enter|input|시도|추측|입력|질문|단서';
const countWords = '번째 ?(?:시도)?|회차?|차(?: ?시도)?|번|(?:st|nd|rd|th)(?: guess| try)?';

/** What may stand before a guess. Where it numbers the guess, the number is the first group. */
const prefixes = [
  /^#(\d+)[.:)]?\s+(?:→ )?/,
  /^[([]?(\d{1,2})[.)\]]\s*/,
  new RegExp(`^(?:${guessWords}|no\\.?|q)\\s*#?(\\d{1,2})[\\s.:)-]+`, 'i'),
  new RegExp(`^(\\d{1,2})\\s?(?:${countWords})[\\s.:)-]*`, 'i'),
  /^(\d{1,2})(?:[\s;:|→]+(?=\d{3})|,\s*(?=\d{3,},)|\s*[|;:\t]\s*(?=\d \d \d)|\s[\s→]+(?=\d \d \d))/,
  new RegExp(`^\\D*(?:${guessWords})[^\\d:=]*[:=]\\s*|^(?:${guessWords})\\s+`, 'i'),
  /^[①-⑳]\s*/,
];

export type Numbered = { readonly number?: number; readonly rest: string };

export function splitNumber(line: string): Numbered {
  for (const prefix of prefixes) {
    const [found, number] = prefix.exec(line) ?? [];
    if (found) return { number: number ? Number(number) : undefined, rest: line.slice(found.length) };
  }
  return { rest: line };
}

/** A guess, written together or a digit at a time, and whatever follows it. */
const guessFirst = /^(\d{3,}|\d(?:[ ,]\d|, \d){2,}|\d(?: {2}\d){2,}|\d(?:-\d){2,})(?!\d)(.*)$/;

/** The guess that a line begins with, and the rest of the line. */
export function splitGuess(text: string): { guess: string; rest: string } | undefined {
  const [, guess, rest = ''] = guessFirst.exec(text) ?? [];
  return guess ? { guess: guess.replace(/\D/g, ''), rest } : undefined;
}

export const isSameReply = (one: Reply, other: Reply): boolean =>
  one.strikes === other.strikes && one.balls === other.balls;

/** Reads a reply to `guess`. It may be given twice, as in `1S 0B ●`, and then both must say the same. */
export function readReply(guess: string, text: string): Result<GuessClue, ClueRefusal> {
  const said = text
    .replace(/\b(?:result|reply|score|feedback)\b|결과|판정|->|=>|[=→|;]/gi, ' ')
    .replace(/^[\s,:-]+|[\s,]+$/g, '');
  const [, words = said, lamps = ''] = /^(.*?)([●○][●○·\s]*|·+$|×(?: out| 아웃)?)$/i.exec(said) ?? [];
  const lit = lamps && `${lamps.split('●').length - 1}S${lamps.split('○').length - 1}B`;
  const [, before = words, bracketed = ''] = /^(.*?)[([](.*)[)\]]\s*$/.exec(words) ?? [];

  let clue: GuessClue | undefined;
  for (const form of [before, bracketed, lit].filter((each) => each.trim())) {
    const parsed = parseClue(`${guess}=${form}`, { zero: true });
    if (!parsed.ok) return parsed;
    if (parsed.value.kind !== 'guess' || (clue && !isSameReply(clue.reply, parsed.value.reply)))
      return refuse('reply');
    clue = parsed.value;
  }
  return clue ? accept(clue) : refuse('clue-form');
}

function readClue(text: string): Result<Clue, ClueRefusal> {
  const plain = parseClue(text, { zero: true });
  const parts = splitGuess(text.replace(/^[([]([\d ,]+)[)\]]/, '$1'));
  if (plain.ok || !parts) return plain;
  const { guess, rest } = parts;
  const whole = readReply(guess, rest);
  // In `5 1 4 1S 0B` the last lone digit counts the strikes, and is not part of the guess.
  const endsInCount = /^\d\D/.test(text) && (whole.ok ? /^\p{L}/u : /^ ?\p{L}/u).test(rest);
  return endsInCount ? readReply(guess.slice(0, -1), guess.slice(-1) + rest) : whole;
}

/** Reads one clue or, failing that, several, as in `514=1S 258=3B` or `[(514, 1, 0), (258, 0, 3)]`. */
export function readClues(text: string): Result<Clue[], ClueRefusal> {
  const one = readClue(text);
  if (one.ok) return accept([one.value]);
  const words = text.replace(/[[\](){}]/g, ' ').split(/[\s,;/]+/);
  const several = groupClues(words.filter(Boolean)).map(readClue);
  const clues = several.flatMap((clue) => (clue.ok ? [clue.value] : []));
  return clues.length > 0 && clues.length === several.length ? accept(clues) : one;
}
