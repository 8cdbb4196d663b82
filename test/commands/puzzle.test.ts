import { expect, test } from 'vitest';
import { run } from '../../source/commands/run.js';
import { fakeConnection } from '../support/connection.js';
import { freshFolder } from '../support/folder.js';
import { runPiped } from '../support/program.js';

async function strikeball(args: string, input = '', home = freshFolder()) {
  // Puzzles are made in a worker, which only the built program has.
  if (args.startsWith('puzzle')) return runPiped(home, args, input);
  const { connection, written } = fakeConnection([Buffer.from(input)], { STRIKEBALL_HOME: home });
  return { code: await run(args.split(' '), connection), ...written };
}

const result = (index: number) => ({
  id: `p${index}`,
  level: 'easy',
  size: 3,
  outcome: 'clean',
  at: new Date(index * 1000).toISOString(),
});
const fileOf = (puzzles: unknown) => JSON.stringify({ format: 1, games: [], puzzles });

test.each(['--count 0', '--count 101', '--level ace', '--digits 6'])(
  'puzzle %s is wrong usage',
  async (args) => {
    expect(await strikeball(`puzzle ${args}`)).toMatchObject({
      code: 2,
      errors: expect.stringContaining(args),
    });
  },
);

test('the clues of a JSON worksheet give its answer and its steps back through solve', async () => {
  const { puzzles } = JSON.parse((await strikeball('puzzle --count 2 --level hard --digits 4 --json')).out);
  expect(puzzles).toHaveLength(2);
  for (const { level, clues, answer, steps } of puzzles) {
    expect([level, clues[0]]).toEqual(['hard', expect.stringMatching(/^\d{4}=\dS\dB$/)]);
    const solved = JSON.parse((await strikeball(`solve --explain --json ${clues.join(' ')}`)).out);
    expect(solved).toMatchObject({ candidates: [answer], steps });
  }
});

test('a worksheet has its answers at the end', async () => {
  expect((await strikeball('puzzle --count 2')).out).toMatch(
    /_ _ _\n[\s\S]*_ _ _\n+Answers\n +1\. \d{3} +2\. \d{3}\n$/,
  );
});

test('progress goes through import and export, once, and sets the level', async () => {
  const home = freshFolder();
  const file = fileOf([0, 1, 2].map(result));
  expect((await strikeball('import -', file, home)).out).toContain('results of 3 puzzles');
  expect((await strikeball('import -', file, home)).out).not.toContain('puzzle');
  expect(JSON.parse((await strikeball('history --json', '', home)).out)).toEqual(JSON.parse(file));
  expect((await strikeball('puzzle', '', home)).out).toContain('Puzzle · medium');
});

test.each([
  [[result(0), { ...result(1), outcome: 'won' }], 'puzzle 2: "outcome"'],
  [[null], 'puzzle 1: '],
  [{}, 'not what history --json writes'],
])('bad progress %# imports nothing', async (puzzles, cause) => {
  const home = freshFolder();
  expect(await strikeball('import -', fileOf(puzzles), home)).toMatchObject({
    code: 1,
    errors: expect.stringContaining(cause),
  });
  expect((await strikeball('history --json', '', home)).out).not.toContain('puzzles');
});
