import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runPlain } from '../../source/plain/run.js';
import { runFullscreen } from '../../source/ui/run.js';
import { exported, open } from '../store/helpers.js';
import { fakeConnection, fakeTty } from '../support/connection.js';
import { runJobBriefly } from '../support/jobs.js';
import { practice, type Setup, sessionFor } from '../support/session.js';
import { cutAt, cuts } from '../terminal/fake.js';

async function playOnScreen(reads: (string | Buffer)[], setup: Setup) {
  const player = setup.player ?? open().local();
  const { connection, written } = fakeConnection(reads);
  const code = await runFullscreen({ ...connection, tty: fakeTty() }, sessionFor({ ...setup, player }));
  return { code, ...written, player, games: JSON.parse(exported(player)).games };
}

test('the same bytes play the same game, however they are cut into reads', async () => {
  const bytes = Buffer.from('1234\r５６７８\rㅊ32865\r');
  const check = fc.asyncProperty(cuts, async (places) => {
    const { games } = await playOnScreen(cutAt(bytes, places), { opening: practice('2865') });
    expect(games).toMatchObject([{ moves: ['1234', '5678', 'sum', '2865'], attempts: 3 }]);
  });
  await fc.assert(check, { seed: 1, numRuns: 15 });
});

// In full screen a typed answer, marked here with ⏎, needs Enter. In plain mode every answer does.
test.each([
  ['baseball', '0 5 12345⏎ 11⏎ c 1 3 c 2 0 4 7 c 3 0 67891⏎ g n g y'],
  ['the bridge', 'b 2⏎ 3⏎ x u r d u r d d d r d d u r u q'],
  ['versus', 'v 3 427⏎ 123⏎ 456⏎ g y'],
  ['the daily', 'd 1234⏎ c 3 g y'],
])('plain and full-screen play of the same keys store the same game of %s', async (_, keys) => {
  const answers = keys.split(' ');
  const { games } = await playOnScreen([answers.join('').replaceAll('⏎', '\r')], {});

  const player = open().local();
  const { connection } = fakeConnection(answers.map((answer) => `${answer.replace('⏎', '')}\n`));
  await runPlain(connection, sessionFor({ player }));

  const timeless = ({ id: _id, startedAt: _start, endedAt: _end, ...game }) => game;
  expect(games).toHaveLength(1);
  expect(JSON.parse(exported(player)).games.map(timeless)).toEqual(games.map(timeless));
});

test('a shared result is copied, and printed once the screen has been left', async () => {
  const { out, code } = await playOnScreen(['286\rs\x03'], { opening: practice('286') });
  const text =
    'Strikeball · Number baseball · 3 digits · practice\nWon · 1 attempt\n●●●\nstrikeball play KCVXDGW';
  expect(code).toBe(130);
  expect(out).toContain(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  expect(out.split('\x1b[?1049l')[1]).toBe(`${text}\n`);
});

test('why games were not saved is said on leaving, even if keys outran the notice', async () => {
  const player = {
    ...open().local(),
    problem: () => ({ cause: 'full', file: '/data/strikeball.db' }) as const,
  };
  const { out } = await playOnScreen(['286\r'], { opening: practice('286'), player });
  expect(out.split('\x1b[?1049l')[1]).toBe('Cannot save to /data/strikeball.db: the disk is full.\n');
});

test('random keys never crash the app', async () => {
  const key = fc.constantFrom(
    ...'\r\r\t\x7f 0123456789abcdgjklnrsuvwy?',
    '\x1b[27u',
    '\x1b[A',
    '\x1b[B',
    '\x1b[C',
  );
  const check = fc.asyncProperty(fc.array(key, { minLength: 60 }), async (keys) => {
    expect((await playOnScreen([keys.join('')], { runJob: runJobBriefly })).code).toBe(0);
  });
  await fc.assert(check, { seed: 2, numRuns: 10 });
});
