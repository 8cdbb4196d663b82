import { accept, type Refusal, type Result, refuse } from './contract.js';

// The keys that type each Korean letter on the standard two-set keyboard, in Unicode order.
const initials = 'r r s e e f a q q t t d w w c z x v g'.split(' ');
const vowels = 'k o i o j p u p h hk ho hl y n nj np nl b m ml l'.split(' ');
const finals = ' r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g'.split(' ');
const consonants = 'r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g'.split(' ');
const letters = [...consonants, ...vowels];

const firstLetter = 0x3131;
const firstSyllable = 0xac00;
const fullWidthOffset = 0xfee0;

function keysOf(character: string): string {
  const code = character.charCodeAt(0);
  if (code > fullWidthOffset) return String.fromCharCode(code - fullWidthOffset);
  if (code < firstSyllable) return letters[code - firstLetter] ?? character;
  // An input method joins letters typed in a row: D then U arrives as the one syllable 여.
  const syllable = code - firstSyllable;
  const open = Math.floor(syllable / finals.length);
  return `${initials[Math.floor(open / vowels.length)]}${vowels[open % vowels.length]}${finals[syllable % finals.length]}`;
}

/** The lower-case Latin keys that were pressed to type `text`, whichever keyboard mode was on. */
export function latinKeys(text: string): string {
  return text
    .replace(/[\u3131-\u3163\uac00-\ud7a3\uff01-\uff5e]/g, keysOf)
    .replaceAll('\u3000', ' ')
    .toLowerCase();
}

/** Returns an answer as lower-case Latin keys, without surrounding space, byte-order mark or carriage return. */
export const clean = (text: string): string => latinKeys(text).trim();

/** Reads a whole number in plain digits, so `1e1`, `0x5` and `3.0` are refused. */
export function parseWhole(text: string, least: number, most: number, reason: Refusal): Result<number> {
  const digits = clean(text);
  const value = Number(digits);
  return /^(0|[1-9]\d*)$/.test(digits) && value >= least && value <= most ? accept(value) : refuse(reason);
}
