// `solve -` on the built program's own output, and on the layouts that people use most.
import { describe, expect, test } from 'vitest';
import { run } from '../../../source/commands/run.js';
import { languages } from '../../../source/text/language.js';
import { fakeConnection } from '../../support/connection.js';
import { freshFolder } from '../../support/folder.js';
import { runPiped } from '../../support/program.js';

async function solve(args: string, input = '') {
  const { connection, written } = fakeConnection([Buffer.from(input)], { STRIKEBALL_HOME: freshFolder() });
  return { code: await run(['solve', '--json', '--explain', ...args.split(' ')], connection), ...written };
}

const printed = async (args: string, answers = '', home = freshFolder()): Promise<string> =>
  (await runPiped(home, args, answers.replaceAll('|', '\n'))).out;

test.each([
  ['a worksheet', '  1.  5 1 4   1S 0B\n      2 5 8   0S 3B'],
  ['plain mode', '#1 514 1S 0B\n#2 258 0S 3B'],
  ['a count first', '2\n514 1 0\n258 0 3'],
  ['a list of triples', '[[514, 1, 0], [258, 0, 3]]'],
  ['the reply on the next line', '514\n1스트라이크\n258\n3볼'],
  ['a spreadsheet', '\ufeff"guess","balls","strikes"\r\n"514","0","1"\r\n"258","3","0"\r\n'],
])('the layout of %s gives what the same clues give as arguments', async (_, input) => {
  expect(await solve('-', input)).toEqual(await solve('514=1S0B 258=0S3B'));
});

test.each([
  ['514 1S\n\nOne digit is even', 'Line 3, One digit is even: A clue is'],
  ['514 1S\n2581 3B', 'Line 2, 2581 3B: 514 and 2581 disagree'],
  ['514 1S\n258', 'Line 2, 258: This guess has no reply.'],
])('%j is refused, with its line', async (input, cause) => {
  expect(await solve('-', input)).toEqual({ code: 2, out: '', errors: expect.stringContaining(cause) });
});

test('a title above a table is not passed over in silence', async () => {
  const { code, errors } = await solve('-', 'No digit is even\nguess,S,B\n513,1,0');
  expect([code, errors]).toEqual([
    0,
    expect.stringContaining('Line 1, No digit is even: This was taken for a title'),
  ]);
});

test.each([
  ['Number baseball · 4 digits\nThe digits add up to 10', '--digits 4 sum=10'],
  ['Type 3 different digits, 0 to 9\n#1 123 0S 0B', '--zero 123=out'],
  ['{"puzzles": [{"rules": {"zero": true}, "clues": ["123=0S0B"]}]}', '--zero 123=out'],
])('the rules are read from %j', async (input, args) => {
  expect(await solve('-', input)).toEqual(await solve(args));
});

describe.each(languages)('its own output in %s', (language) => {
  const lang = `--lang ${language}`;

  test('a game with hints, notes, chances, a slip and help, and then its analysis', async () => {
    const home = freshFolder();
    const answers = '12345|h|h|h|h|h|h|h|h|h|c|3|c|2|1|5|99|28146|?|notes|2 5|back|h|h|g|y|';
    const game = await printed(`baseball --secret 28651 ${lang}`, answers, home);
    const analysis = await printed(`history 1 ${lang} --ascii`, '', home);
    const expected = await solve('12345=3B sum=22 updown:1:5=down 28146=2S2B -');
    for (const input of [game, analysis, game + analysis]) expect(await solve('-', input)).toEqual(expected);
  });

  test('a Reveal', async () => {
    const game = await printed(`baseball --secret 28651 ${lang}`, 'c|1|2|');
    expect(await solve('-', game)).toEqual(await solve('--digits 5 reveal:2=8'));
  });

  test("a game against the computer, without the computer's guesses", async () => {
    const game = await printed(`versus --level rookie --digits 5 ${lang}`, '98765|12345|');
    expect(await solve('-', game)).toEqual(await solve(/^#1 (.*)/m.exec(game)?.[1] ?? ''));
  });

  test.each(['puzzle --count 1', 'puzzle --json --level hard --digits 5', 'puzzle'])(
    '%s',
    async (command) => {
      const puzzle = await printed(`${command} ${lang}`, 'g|y|');
      const { candidates } = JSON.parse((await solve('-', puzzle)).out);
      expect(candidates).toHaveLength(1);
      expect(puzzle).toContain(candidates[0]);
    },
  );

  test('but not two puzzles as one', async () => {
    const { code, errors } = await solve('-', await printed(`puzzle --count 2 ${lang}`));
    expect([code, errors]).toEqual([2, expect.stringMatching(/Line \d+, 2\. .*Another game or puzzle/)]);
  });
});
