// Plays the built game in a terminal emulator, and records it for the READMEs in docs/pictures/.
import { writeFileSync } from 'node:fs';
import { languages } from '../source/text/language.js';
import { launch } from '../test/support/pty.js';
import { scratchFolder } from './bench/timed.js';
import { recordRace } from './pictures/race.js';
import { drawFrame, drawRecording, settled } from './pictures/svg.js';

const baseball = ['baseball', '--secret', '2865'];
const guesses = '1234\r5678\r1347\r';

/** A command, and the keys to press in it. */
const scenes: [string[], string][] = [
  [baseball, `${guesses}2579\r28`],
  [baseball, `${guesses}hhh`],
  [baseball, `${guesses}2579\r2865\r`],
  [baseball, '1234\r5678\r1678\r2579\r2865\ra'],
  [['bridge', '--clues', '--secret', 'DUUDUDUUDU'], 'duuh'],
];

for (const language of languages) {
  const frames: string[] = [];
  const folder = scratchFolder();
  for (const [args, keys] of scenes) {
    const game = launch([...args, '--lang', language, '--data-dir', folder]);
    await game.waitFor('╯');
    game.write(keys);
    await settled(game.terminal);
    frames.push(drawFrame(game.terminal));
    game.kill();
    await game.exit;
  }
  frames.splice(2, 0, ...(await recordRace(language)));
  writeFileSync(`docs/pictures/${language}.svg`, drawRecording(frames));
}
process.exit();
