import type { Connection } from './connection.js';

const localeOf = (env: Connection['env']): string => env.LC_ALL || env.LC_CTYPE || env.LANG || '';

/** Whether the locale names another character set than UTF-8. One that names none, or no locale, does not. */
export const rulesOutUtf8 = (env: Connection['env']): boolean =>
  /^(C|POSIX)$|\.(?!utf-?8)/i.test(localeOf(env));

let eucKr: Map<string, string> | undefined;

/** Node decodes EUC-KR but does not encode it, so this decodes the rows of letters and syllables. */
function eucKrBytes(): Map<string, string> {
  const decoder = new TextDecoder('euc-kr');
  const table = new Map<string, string>();
  for (let row = 0xa4; row <= 0xc8; row++) {
    for (let cell = 0xa1; cell <= 0xfe; cell++) {
      table.set(decoder.decode(Uint8Array.of(row, cell)), String.fromCharCode(row, cell));
    }
  }
  return table;
}

/**
 * Text with no symbols left in it, for a terminal that does not read UTF-8 and would take some of its
 * bytes for commands. Hangul is kept under a Korean locale, and is otherwise two columns of `?`.
 */
export function toLegacyBytes(text: string, env: Connection['env']): Buffer {
  const isKorean = /^ko(?![a-z])/i.test(localeOf(env));
  if (isKorean) eucKr ??= eucKrBytes();
  const encode = (letter: string): string => (isKorean && eucKr?.get(letter)) || '??';
  return Buffer.from(text.replace(/[^\0-\x7f]/gu, encode), 'latin1');
}
