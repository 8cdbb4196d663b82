// What a kernel's terminal driver does for a program that reads lines. An SSH channel has no driver.
import { StringDecoder } from 'node:string_decoder';
import stringWidth from 'string-width';
import { keys } from '../terminal/keys.js';

export type Edited = {
  readonly echo: string;
  /** The lines that were finished, each with its LF. */
  readonly lines: string;
  /** Set at Ctrl+C, and at Ctrl+D on an empty line. What was typed after that is dropped. */
  readonly stop?: 'interrupt' | 'end';
};

export type LineEditor = {
  type(bytes: Buffer): Edited;
  /** Wraps `text` so that a half-typed line is erased before it, and shown again after it. */
  around(text: string): string;
};

/** A longer line may have wrapped, where a backspace cannot follow it. */
const erasableColumns = 39;

/** This is just over what plain mode accepts, so that it can say that the line was too long. */
const longestLine = 4097;

/** Matches one character, or a whole sequence such as an arrow key's, which would otherwise leave `[A` behind. */
const keystroke = /\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)|./gsu;

export function createLineEditor(): LineEditor {
  const utf8 = new StringDecoder('utf8');
  const line: string[] = [];
  let previous = '';

  const rubOut = (text: string): string => '\b \b'.repeat(stringWidth(text));
  const erase = (count: number): string => rubOut(line.splice(-count).join(''));

  function around(text: string): string {
    if (line.length === 0) return text;
    const draft = line.join('');
    return `${stringWidth(draft) > erasableColumns ? '\n' : rubOut(draft)}${text}${draft}`;
  }

  function type(bytes: Buffer): Edited {
    let echo = '';
    let lines = '';
    for (const key of utf8.write(bytes).match(keystroke) ?? []) {
      if (key === keys.ctrlC) {
        line.length = 0;
        return { echo: `${echo}^C\n`, lines, stop: 'interrupt' };
      }
      if (key === keys.ctrlD && line.length === 0) return { echo, lines, stop: 'end' };
      if (key === keys.enter || (key === '\n' && previous !== keys.enter)) {
        lines += `${line.splice(0).join('')}\n`;
        echo += '\n';
      } else if (key === keys.backspace || key === '\x7f') {
        echo += erase(1);
      } else if (key === keys.ctrlU) {
        echo += erase(line.length);
      } else if (!/\p{Cc}/u.test(key) && line.length < longestLine) {
        line.push(key);
        echo += key;
      }
      previous = key;
    }
    return { echo, lines };
  }

  return { type, around };
}
