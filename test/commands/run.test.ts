import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { run } from '../../source/commands/run.js';
import { aceTree } from '../../source/solver/ace.js';
import { sampleHistory } from '../store/helpers.js';
import { fakeConnection } from '../support/connection.js';
import { freshFolder } from '../support/folder.js';
import { skipOnWindows } from '../support/needs.js';

async function strikeball(
  args: string | string[],
  input: string | Buffer = '',
  home = freshFolder(),
  env = {},
) {
  const { connection, written } = fakeConnection([Buffer.from(input)], { STRIKEBALL_HOME: home, ...env });
  const code = await run(typeof args === 'string' ? args.split(' ').filter(Boolean) : args, connection);
  return { code, ...written };
}

test.each([
  ['chess', 'Unknown command: chess'],
  ['constructor', 'Unknown command: constructor'],
  ['--colour', 'Unknown flag: --colour'],
  ['--lang.x=1', 'Unknown flag: --lang.x=1'],
  ['history --json=no', 'Unknown flag: --json=no'],
  ['--\x1b[2J', 'Unknown flag: --?[2J'],
  ['-1x', 'Unknown flag: -1x'],
  ['--lang fr', '--lang fr: It must be one of ko, en.'],
  ['--data-dir', '--data-dir needs a value.'],
  ['--lang en --lang', '--lang needs a value.'],
  ['--lang --lang en', '--lang needs a value.'],
  ['baseball --digits 4 --digits --plain', '--digits needs a value.'],
  ['history --json false', 'history false: It must be a whole number from 1 to 999999999.'],
  ['baseball --plain true', 'Unexpected argument: true'],
  ['--ascii false', 'Unknown command: false'],
  ['--digits 4', '--digits needs a command to go with.'],
  ['baseball 4', 'Unexpected argument: 4'],
  ['baseball --digits 6', '--digits 6: Digits must be 3, 4 or 5.'],
  ['baseball --digits 3 --digits 4', '--digits is given more than once.'],
  ['baseball --digits 3 --secret 2865', '--digits 3 and --secret disagree.'],
  ['baseball --secret 0123', '--secret 0123: There is no 0. Use 1 to 9.'],
  ['baseball --secret=', '--secret needs a value.'],
  ['baseball --length 5', '--length does not go with baseball.'],
  ['bridge --length -3', '--length -3: Use a whole number, 3 to 20.'],
  ['bridge --length 1e1', '--length 1e1: Use a whole number, 3 to 20.'],
  ['bridge --secret DUX', '--secret DUX: A bridge is made of U and D.'],
  ['challenge --secret DU', '--secret DU: A bridge has 3 to 20 steps.'],
  ['bridge --length 5 --secret DUUD', '--length 5 and --secret disagree.'],
  ['history 0', 'history 0: It must be a whole number from 1 to 999999999.'],
  ['import', 'import needs FILE.'],
  ['play', 'play needs CODE.'],
  ['play XJXSBVB', 'XJXSBVB: That is not a challenge code. Check it for a mistyped letter.'],
  ['versus --level god', '--level god: It must be one of rookie, pro, ace.'],
  ['solve 1234', '1234: A clue is a guess and its reply, such as 1234=1S2B.'],
  ['solve 123=1S 4567=1B', '123 and 4567 disagree on the number of digits.'],
  ['solve --digits 4 123=1S', '--digits 4 and 123 disagree on the number of digits.'],
  ['solve --tree', '--tree needs --digits.'],
  ['solve --digits 3 --tree 123=1S', '--tree and 123=1S disagree.'],
  ['serve --port 70000', '--port 70000: It must be a whole number from 0 to 65535.'],
])('%j is wrong usage', async (args, cause) => {
  expect(await strikeball(args)).toEqual({
    code: 2,
    out: '',
    errors: `[ERROR] ${cause}\nSee strikeball --help.\n`,
  });
});

test('no command line makes it throw, which on a host would reach everyone', async () => {
  const word = fc.constantFrom(
    ...'solve history -- - -h -3 --lang --lang=ko --digits --json --plain --no-plain --__proto__ --_ --_.x --lang.x --json.0 --no-lang --json=no = true 1 123=1s'.split(
      ' ',
    ),
    '',
  );
  const home = freshFolder();
  const check = fc.asyncProperty(fc.array(word, { maxLength: 5 }), async (args) => {
    const { code, errors } = await strikeball(args, '', home);
    expect([0, 1, 2]).toContain(code);
    expect(errors).not.toContain('internal error');
  });
  await fc.assert(check, { seed: 1, numRuns: 300 });
});

test('every command takes --help and --version', async () => {
  expect(await strikeball('import --help')).toMatchObject({
    code: 0,
    out: expect.stringContaining('Examples'),
  });
  expect(await strikeball('play --version')).toMatchObject({ code: 0, out: `${manifest.version}\n` });
});

test('the language comes from the flag, else the saved setting, else the locale', async () => {
  const home = freshFolder();
  const inKorea = async (args: string, input = '') =>
    (await strikeball(args, input, home, { LANG: 'ko_KR' })).out;
  expect(await inKorea('--lang en')).toContain('Quit');
  expect(await inKorea('', 'l\n')).toMatch(/종료[\s\S]*Quit/);
  expect(await inKorea('--help')).toContain('Usage');
  expect(await inKorea('--lang ko')).toContain('종료');
});

test('a shared code gives a friend the same puzzle', async () => {
  const home = freshFolder();
  const [command = ''] = (await strikeball('bridge --secret duud', 'u\nq\n')).out.match(/play \w+/) ?? [];
  await strikeball(command.toLowerCase(), 'd\nu\nu\nd\n', home);
  expect(JSON.parse((await strikeball('history 1 --json', '', home)).out).games).toMatchObject([
    { secret: 'DUUD', mode: 'challenge', outcome: 'won', attempts: 1 },
  ]);
  expect(await strikeball('history 2', '', home)).toMatchObject({
    code: 1,
    errors: expect.stringContaining('no game 2'),
  });
});

describe('solve', () => {
  test.each([
    [['1234=0S1B'], 720],
    [['1234=1b', '5678=3볼'], 132],
    [['1234=0스트라이크 1볼', '5678=0S', '3B', '2579=1s1b'], 21],
    [['123=out', '456=아웃'], 6],
    [['--digits', '5'], 15_120],
  ])('%j leaves %i', async (clues, remaining) => {
    const found = JSON.parse((await strikeball(['solve', ...clues, '--json'])).out);
    expect(found).toEqual({ remaining, candidates: expect.any(Array), best: expect.stringMatching(/^\d+$/) });
    expect(found.candidates).toHaveLength(remaining);
  });

  test('- reads a clue a line from standard input', async () => {
    const piped = await strikeball('solve 1234=1b - --json', '\ufeff5678 0 3\r\n\r\n2579:1s1b');
    expect(piped).toEqual(await strikeball('solve 1234 = 1b 5678=3b 2579=1s1b --json'));
    expect([JSON.parse(piped.out).remaining, piped.errors]).toEqual([21, '']);
  });

  test.each([
    ['123=1S 1B 2O', '123=1S 1B 2O: The out count does not add up'],
    ['123=1s\n'.repeat(1001), 'may hold 1,000 lines'],
    ['1'.repeat(5000), 'of 4 KB each'],
  ])('- refuses bad input %#', async (input, cause) => {
    expect(await strikeball('solve -', input)).toEqual({
      code: 2,
      out: '',
      errors: expect.stringContaining(cause),
    });
  });

  test.each(['solve', 'solve -'])('%s with no clues says so, and names -', async (args) => {
    expect(await strikeball(args)).toEqual({
      code: 0,
      out: expect.stringContaining('504 possible'),
      errors: expect.stringMatching(/^No clues.* - /),
    });
  });

  test('names the clues that contradict each other, and no others', async () => {
    expect(await strikeball('solve 1234=out 5678=3b 1235=2s')).toEqual({
      code: 1,
      out: '',
      errors: '[ERROR] These clues contradict each other: 1234=0S0B 1235=2S0B\n',
    });
  });

  test.each([3, 4, 5])('--tree prints the strategy for %i digits', async (size) => {
    expect((await strikeball(`solve --digits ${size} --tree`)).out).toBe(
      `${JSON.stringify(aceTree({ size }))}\n`,
    );
  });
});

describe('import', () => {
  const count = JSON.parse(sampleHistory).games.length;

  test('takes what history --json wrote, once', async () => {
    const home = freshFolder();
    const file = join(home, 'games.json');
    writeFileSync(file, Buffer.from(`\ufeff${sampleHistory.replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect((await strikeball(['import', file], '', home)).out).toBe(
      `Added ${count} games; skipped 0 already there.\n`,
    );
    expect((await strikeball('import -', sampleHistory, home)).out).toMatch(/^Added 0 games/);
    expect((await strikeball('history --json', '', home)).out).toBe(sampleHistory);
  });

  test('of a bad file names the game and the cause, and adds nothing', async () => {
    const home = freshFolder();
    const history = JSON.parse(sampleHistory);
    history.games[1] = { ...history.games[0], id: 'odd', moves: ['\x1b[2J'] };
    const { code, errors } = await strikeball('import -', JSON.stringify(history), home);
    expect(code).toBe(1);
    expect(errors).toMatch(
      /^\[ERROR\] Nothing was imported from standard input: game 2 \(odd\): move 1, "\?\[2j?J?", is refused/,
    );
    expect(JSON.parse((await strikeball('history --json', '', home)).out).games).toEqual([]);
  });

  test.for([
    ['/no/such/file', 'There is no such file.'],
    ['/', 'It is a folder.'],
    ['/dev/zero', 'It is over the limit of 200 MB.'],
  ])('of %s fails clearly', async ([file = '', cause], { skip }) => {
    if (file === '/dev/zero') skipOnWindows({ skip }, file);
    const errors = `[ERROR] Nothing was imported from ${file}: ${cause}\n`;
    expect(await strikeball(['import', file])).toEqual({ code: 1, out: '', errors });
  });
});

test('with a damaged file, play goes on unsaved after one notice, and export and import fail', async () => {
  const home = freshFolder();
  const file = join(home, 'strikeball.db');
  const damage = 'not a database '.repeat(100);
  writeFileSync(file, damage);

  const { code, out } = await strikeball('baseball --secret 286', '123\n286\n', home);
  expect(code).toBe(0);
  expect(out.split(`Cannot save to ${file}: it is damaged.`)).toHaveLength(2);
  expect(out).toMatch(/\(not saved\)[\s\S]*Correct!/);
  const failure = { code: 1, out: '', errors: expect.stringContaining(`${file}: it is damaged`) };
  expect(await strikeball('history --json', '', home)).toEqual(failure);
  expect(await strikeball('import -', sampleHistory, home)).toEqual(failure);
  expect(readFileSync(file, 'utf8')).toBe(damage);
});
