// Stands in for Ink's wrap-text.js, which remembers every text for the life of the process.
import cliTruncate from 'cli-truncate';
import wrapAnsi from 'wrap-ansi';
import { createMemo } from '../../source/terminal/memo.js';

const wrapped = createMemo<string>(1000);
const positions: Record<string, 'start' | 'middle'> = {
  'truncate-start': 'start',
  'truncate-middle': 'middle',
};

export default function wrapText(text: string, width: number, how: string): string {
  return wrapped(`${how} ${width} ${text}`, () => {
    if (how === 'wrap') return wrapAnsi(text, width, { trim: false, hard: true });
    return how.startsWith('truncate')
      ? cliTruncate(text, width, { position: positions[how] ?? 'end' })
      : text;
  });
}
