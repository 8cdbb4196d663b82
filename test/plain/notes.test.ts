import { describe, expect, test } from 'vitest';
import { runPlain } from '../../source/plain/run.js';
import { exported, open, readHistory } from '../store/helpers.js';
import { fakeConnection } from '../support/connection.js';
import { practice, type Setup, sessionFor } from '../support/session.js';

/** Answers are separated by `|`. */
async function play(answers: string, setup: Setup = {}) {
  const player = setup.player ?? open().local();
  const { connection, written } = fakeConnection([`${answers.replaceAll('|', '\n')}\n`]);
  await runPlain(connection, sessionFor({ opening: practice('123'), ...setup, player }));
  const [entry] = [...player.unfinished(1), ...player.finished(1, 1)];
  return { out: written.out, player, notes: entry && player.game(entry.id)?.notes };
}

const atMenu = { opening: { at: 'menu' } } as const;
const puzzle = { opening: { at: 'puzzle', rules: { size: 3 }, level: 'easy' } } as const;
const withoutSeven = '......x..'.repeat(3);

describe('a digit marked as in the secret', () => {
  test.each(['+5', '+ 5', '＋５'])('by %s shows in the places where it may be', async (line) => {
    const { out } = await play(`notes|2 5|${line}`);
    expect(out).toMatch(/1st {2}\. \. \. \. \+.*\n {2}2nd {2}\. \. \. \. \/.*\n {2}3rd {2}\. \. \. \. \+/);
    expect(out).toContain('/ not here  + somewhere  # here');
  });

  test('must be a digit of the game', async () => {
    expect(await play('notes|+0')).toMatchObject({ out: expect.stringContaining('[ERROR]'), notes: '' });
  });

  test('is kept with a puzzle', async () => {
    const { player } = await play('notes|+5', puzzle);
    expect((await play('notes', { ...puzzle, player })).out).toContain('1st  . . . . + . . . .');
  });

  test('has its own field in the export, and comes back by import', async () => {
    const text = exported((await play('notes|+2|+1|1 7|7|back|123')).player);
    expect(JSON.parse(text).games[0]).toMatchObject({ notes: withoutSeven, inSecret: '12' });
    const copy = open().local();
    copy.add(readHistory(Buffer.from(text)).value);
    expect(exported(copy)).toBe(text);
  });

  test.each(['11', 'a', '1\n2', 12])('is refused on import as %j', async (inSecret) => {
    const history = JSON.parse(exported((await play('123')).player));
    history.games[0].inSecret = inSecret;
    const read = readHistory(Buffer.from(JSON.stringify(history)));
    expect(JSON.stringify(read.reason)).toContain('"field":"inSecret"');
  });
});

test('the marks under a digit that is ruled out come back in a later sitting', async () => {
  const { notes } = await play('notes|1 7|1 7|+7');
  const { player } = await play('notes|1 7|1 7|+7|7');
  expect((await play('c|notes|7', { ...atMenu, player })).notes).toBe(notes);
});

describe('z', () => {
  test('undoes each change in turn, with either keyboard on', async () => {
    expect((await play('notes|7|+2|1 3|z|ㅋ')).notes).toBe(withoutSeven);
    const { out, notes } = await play('notes|7|+2|z|z|z');
    expect([out, notes]).toEqual([expect.stringContaining('nothing to undo'), '']);
  });

  test('goes back over guesses and the menu, but not into an earlier sitting', async () => {
    const { player } = await play('notes|7');
    const { notes } = await play('c|notes|4|back|456|back|c|notes|+1|z|z|z', { ...atMenu, player });
    expect(notes).toBe(withoutSeven);
  });

  test('works between guesses, where it is refused as before while there is nothing to undo', async () => {
    expect(await play('notes|7|back|z')).toMatchObject({ out: expect.stringContaining('Undid'), notes: '' });
    expect((await play('z')).out).toContain('[ERROR]');
  });

  test("leaves another game's notes alone", async () => {
    expect((await play('1|notes|7|back|back|1|notes|z', atMenu)).out).toContain('nothing to undo');
  });

  test('keeps what automatic notes have added since', async () => {
    const { notes } = await play('notes|7|back|456|z', { settings: { autoNotes: true } });
    expect(notes).toBe('...xxx...'.repeat(3));
  });

  test('finds nothing left over from an earlier try of a retry', async () => {
    const { player } = await play('123|456|123|789', { opening: practice('789') });
    const { out } = await play('a|r|notes|1|2|back|back|r|notes|z', { ...atMenu, player });
    expect(out).toContain('nothing to undo');
  });

  test('takes back the marks of a hint', async () => {
    expect((await play('456|h|h|h')).notes).not.toBe('');
    expect((await play('456|h|h|h|z')).notes).toBe('');
  });

  test('is stored for a puzzle, back to its first mark', async () => {
    const { player } = await play('notes|7|z', puzzle);
    expect((await play('notes', { ...puzzle, player })).out).toContain('1st  . . . . . . . . .');
  });
});
