// What a player's name may hold. A name is kept as typed, in any script, but it must be visible and must do
// nothing to a terminal. `text/names.ts` shortens names to draw them.
import { accept, type Result, refuse } from './contract.js';

/** The longest name, in Unicode code points. */
export const maxNameLength = 64;

/** The name of a player whose user name could not be read. */
export const fallbackName = 'player';

/** Invisible characters that are part of a spelling, in the only places where they are. */
const spellingAids = [
  // A joiner shapes letters in Persian and the Indic scripts, and makes one emoji of several.
  /(?<=[\p{Mn}\p{sc=Arabic}])[\u200c\u200d]|(?<=\p{L})\u200d(?=\p{Mn})/u,
  /(?<=\p{Emoji})\u200d(?=\p{Extended_Pictographic})/u,
  // A variation selector picks the form of an emoji, a Han character or a Mongolian letter.
  /(?<=[\p{Emoji}\p{sc=Han}\p{sc=Mongolian}])\p{Variation_Selector}/u,
  // Tag letters spell the flags of England, Scotland and Wales.
  /(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{5}\u{e007f}/u,
];
/** Controls, direction marks, line breaks, unassigned code points, and whatever else draws as nothing. */
const invisible = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\ufffc\ufffd]/u;
const aidOrInvisible = new RegExp(
  `(${spellingAids.map(({ source }) => source).join('|')})|${invisible.source}`,
  'gu',
);
/** A mark with no letter would attach to what is drawn before the name. No script stacks nine on one letter. */
const strayMarks = /(?<=^|\s)[\p{M}\u200c\u200d]+|[\p{M}\u200c\u200d]{9,}/gu;

/** Trims and collapses spaces, and composes letters that came in parts, as Hangul does from macOS. */
const tidy = (text: string): string =>
  text
    .normalize()
    .replace(/\p{Zs}+/gu, (spaces) => (spaces === '\u3000' ? spaces : ' '))
    .trim();

/** Removing one character can strand another, so this repeats until nothing changes. */
function sanitise(text: string): string {
  const kept = tidy(text.replace(aidOrInvisible, '$1').replace(strayMarks, ''));
  return kept === text ? text : sanitise(kept);
}

/** Validates a name that a player has typed. It is accepted whole or refused. An empty name means none. */
export function parseName(text: string): Result<string, 'name-symbols' | 'name-long'> {
  const name = tidy(text);
  if ([...name].length > maxNameLength) return refuse('name-long');
  return sanitise(name) === name ? accept(name) : refuse('name-symbols');
}

/** Windows sends its login as `DOMAIN\user`. */
const windowsDomain = /^[\p{L}\p{N}][\p{L}\p{N} ._-]*\\(?=.)/u;

/**
 * Makes a name of an SSH user name, which cannot be refused, by dropping what a name may not hold. It returns
 * nothing if no name is left, or if the bytes were not UTF-8: their encoding is not guessed.
 */
export function nameFromLogin(user: string): string | undefined {
  if (user.includes('\ufffd')) return undefined;
  const name = sanitise(user.slice(0, 8 * maxNameLength).replace(windowsDomain, ''));
  return sanitise([...name].slice(0, maxNameLength).join('')) || undefined;
}
