import { expect, test } from 'vitest';
import { seeded } from './solver/reference.js';
import { open } from './store/helpers.js';
import { freshFolder } from './support/folder.js';
import { runPiped, spawnPiped, storedGames } from './support/program.js';
import { misses } from './support/session.js';

test('over 100 kills at random moments, every move whose result was shown is still there', async () => {
  const random = seeded(7);
  const guesses = misses(50);

  /** The program races ahead through its input, so a kill sent on seeing one result lands anywhere after it. */
  async function killRepeatedly(folder: string): Promise<void> {
    for (let kill = 0; kill < 25; kill++) {
      const { child, exit } = spawnPiped(folder, 'baseball --secret 2865');
      const cue = `#${1 + random(12)} `;
      let out = '';
      child.stdout.on('data', (chunk) => {
        out += chunk;
        if (out.includes(cue)) child.kill('SIGKILL');
      });
      child.stdin.write(`${guesses.join('\n')}\n`);
      expect(await exit).toBeNull();

      const shown = out.match(/(?<=^#\d+ )\d{4}/gm) ?? [];
      const store = open(folder);
      const [latest, ...earlier] = store.local().unfinished(100);
      expect(store.local().game(`${latest?.id}`)?.moves.slice(0, shown.length)).toEqual(shown);
      expect(earlier).toHaveLength(kill);
      store.close();
    }
  }
  await Promise.all(Array.from({ length: 4 }, () => killRepeatedly(freshFolder())));
});

test('eight processes finishing games in one fresh folder lose none', async () => {
  const folder = `${freshFolder()}/new`;
  const input = '1\nc\n3\ng\ny\n'.repeat(10);
  const runs = await Promise.all(Array.from({ length: 8 }, () => runPiped(folder, '', input)));
  expect(runs.filter(({ code, out }) => code !== 0 || out.includes('not saved'))).toEqual([]);
  expect(await storedGames(folder)).toHaveLength(80);
});
