// Plays the built game in a terminal emulator, and records it for the READMEs in docs/pictures/.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { languages } from '../source/text/language.js';
import { launch } from '../test/support/pty.js';
import { drawFrame, drawRecording } from './pictures/svg.js';

const baseball = ['baseball', '--secret', '2865'];
const guesses = '1234\r5678\rc31347\r2579\r';

/** A command, the keys to press, and what shows that they have all been played. */
const scenes: [string[], string, RegExp][] = [
  [baseball, `${guesses}\t134\t28`, /❯ 28/],
  [baseball, `${guesses}2865\r`, /4S 0B/],
  [baseball, '1234\r5678\r2579\r2865\ra', /132 → 21/],
  [['bridge', '--secret', 'DUUDUDUU'], 'dudrduudu', /5 \/ 8/],
  [[], '', /Strikeball/],
];

for (const language of languages) {
  const folder = mkdtempSync(join(tmpdir(), 'strikeball-'));
  const frames: string[] = [];
  for (const [args, keys, cue] of scenes) {
    const game = launch([...args, '--lang', language, '--data-dir', folder]);
    game.write(keys);
    await game.waitFor(cue);
    await game.waitFor('╯');
    frames.push(drawFrame(game.terminal));
    game.kill();
    await game.exit;
  }
  writeFileSync(`docs/pictures/${language}.svg`, drawRecording(frames));
  rmSync(folder, { recursive: true });
}
