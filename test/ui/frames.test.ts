// Whole frames at 80×24, kept as text files to read. `npm test -- -u` writes them again.
import { expect, test } from 'vitest';
import { finishedOf, gameOf, open } from '../store/helpers.js';
import { noon, practice } from '../support/session.js';
import { renderApp } from './render.js';

function returning() {
  const player = open().local();
  const games = ['1234 2865', '1234 5678 giveup', '1234 sum 5678 2865'];
  player.add(games.map((moves, index) => finishedOf(gameOf(`game ${index}`, moves), noon + index)));
  player.save(gameOf('unfinished', '1234'), 0, noon);
  return player;
}

test.each([
  ['menu', undefined, ''],
  ['difficulty-picker', undefined, '0{down}'],
  ['board', practice('2865'), '1234⏎5678⏎1347⏎{tab}1{tab}28'],
  ['chance-menu', practice('2865'), '1234⏎c'],
  ['history', undefined, '2{down}'],
  ['bridge', practice('DUUDUDDU'), 'duu'],
])('%s', async (name, opening, keys) => {
  const frames = [];
  for (const language of ['en', 'ko'] as const) {
    const app = await renderApp({ player: returning(), opening, settings: { language } });
    frames.push(await app.press(keys));
  }
  await expect(`${frames.join('\n\n')}\n`).toMatchFileSnapshot(`frames/${name}.txt`);
});
