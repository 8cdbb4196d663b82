import { describe, expect, test } from 'vitest';
import { defaultSettings } from '../../../source/machine/records.js';
import { freshFolder } from '../../support/folder.js';
import { dailyOf, finishedOf, gameOf, idsOf, open, openRaw, recordOf } from '../helpers.js';

describe('a game', () => {
  test('is stored move by move, with its notes', () => {
    const player = open().local();
    const versus = { mode: 'versus', rival: { level: 'ace', secret: '1379' } } as const;
    player.save(gameOf('a', '', versus), 0, 1);
    player.save(gameOf('a', '1234', versus), 0, 2);
    player.saveNotes('a', 'x.o');
    player.save(gameOf('a', '1234 rival:5678 2579', versus), 1, 3);
    expect(player.game('a')).toEqual(
      recordOf(gameOf('a', '1234 rival:5678 2579', { ...versus, notes: 'x.o' })),
    );
    expect(player.unfinished(9)).toEqual([
      {
        id: 'a',
        game: 'baseball',
        rules: { size: 4 },
        mode: 'versus',
        level: 'ace',
        attempts: 2,
        assisted: false,
        at: 3,
      },
    ]);
  });

  test('stays assisted once it has been', () => {
    const player = open().local();
    player.save(gameOf('a', '1234'), 0, 1);
    player.save(gameOf('a', '1234', { assisted: true }), 1, 2);
    player.save(gameOf('a', '1234 2865'), 1, 3);
    expect(player.game('a')?.assisted).toBe(true);
  });

  test('is not changed or counted again after its end', () => {
    const player = open().local();
    player.save(gameOf('a', '2865'), 0, 1);
    player.save(gameOf('a', '2865', { assisted: true }), 1, 2);
    expect(player.finished(9, 9)).toMatchObject([{ number: 1, assisted: false, at: 1 }]);
  });
});

describe('two terminals', () => {
  const terminals = (folder = freshFolder()) => [open(folder).local(), open(folder).local()] as const;

  test('overtake each other in one game, and the later one catches up', () => {
    const [one, two] = terminals();
    one.save(gameOf('a'), 0, 1);
    expect(two.save(gameOf('a', '1234'), 0, 2)).toBeUndefined();
    expect(one.save(gameOf('a', '5678'), 0, 3)?.moves).toEqual(['1234']);
    expect(one.save(gameOf('a', '1234 2865'), 1, 4)).toBeUndefined();
    expect(two.save(gameOf('a', '1234 giveup'), 1, 5)?.moves).toEqual(['1234', '2865']);
    expect(two.finished(9, 9)).toMatchObject([{ outcome: 'won', at: 4 }]);
  });

  test('share one daily', () => {
    const [one, two] = terminals();
    one.save(dailyOf('a', '2026-12-25', '1234'), 0, 1);
    expect(two.save(dailyOf('b', '2026-12-25'), 0, 2)?.id).toBe('a');
    expect(two.save(dailyOf('c', '2026-12-26'), 0, 3)).toBeUndefined();
    expect(idsOf(one.unfinished(9))).toEqual(['c', 'a']);
  });

  test("keep each other's settings", () => {
    const [one, two] = terminals();
    one.saveSettings({ digits: 4, ascii: true });
    two.saveSettings({ language: 'ko', ascii: false });
    expect(one.settings()).toEqual({ ...defaultSettings, digits: 4, language: 'ko' });
  });
});

describe('lists', () => {
  test('offer a game without a move only while it is the one played last', () => {
    const player = open().local();
    player.save(gameOf('begun', '1234'), 0, 1);
    player.save(dailyOf('daily', '2026-12-25'), 0, 2);
    player.save(gameOf('left'), 0, 3);
    player.save(gameOf('last'), 0, 3);
    expect(idsOf(player.unfinished(9))).toEqual(['last', 'daily', 'begun']);
    expect(idsOf(player.unfinished(1))).toEqual(['last']);
    player.save(gameOf('begun', '1234 2865'), 1, 4);
    expect(idsOf(player.unfinished(9))).toEqual(['daily']);
  });

  test('keep a game without a move if it has a set secret or notes', () => {
    const player = open().local();
    player.save(gameOf('set', '', { mode: 'practice' }), 0, 1);
    player.save(gameOf('noted'), 0, 2);
    player.saveNotes('noted', 'x');
    expect(idsOf(player.unfinished(9))).toEqual(['noted', 'set']);
    player.save(gameOf('next', '1234'), 0, 3);
    expect(idsOf(player.unfinished(9))).toEqual(['next', 'noted', 'set']);
  });

  test('leave no row behind that none of them leads to', () => {
    const store = open();
    for (let game = 0; game < 10; game++) store.local().save(gameOf(`${game}`), 0, game);
    expect(store.database.read((sql) => sql.all('SELECT id FROM games'))).toEqual([{ id: '9' }]);
  });

  test('keep the notes of a game without a move, though another terminal has dealt since', () => {
    const folder = freshFolder();
    const [one, two] = [open(folder).local(), open(folder).local()];
    one.save(gameOf('a'), 0, 1);
    two.save(gameOf('b'), 0, 2);
    one.saveNotes('a', 'x');
    expect(two.game('a')?.notes).toBe('x');
  });

  test('give unfinished games a page at a time, those that are held first', () => {
    const folder = freshFolder();
    const player = open(folder, { report() {} }).local();
    for (const [at, id] of [...'abcde'].entries()) player.save(gameOf(id, '1234'), 0, at);
    openRaw(folder).exec('BEGIN IMMEDIATE');
    player.save(gameOf('b', '1234 5678'), 1, 6);
    player.save(gameOf('d', '1234 2865'), 1, 7);
    const pages = [0, 2, 4].map((skip) => idsOf(player.unfinished(2, skip)).join(''));
    expect([player.unfinishedCount(), ...pages]).toEqual([4, 'be', 'ca', '']);
  });

  test('number finished games as they ended, with imported ones in between', () => {
    const player = open().local();
    player.save(gameOf('slow', '1234'), 0, 1);
    player.save(gameOf('practice', '2865', { mode: 'practice' }), 0, 10);
    player.save(gameOf('slow', '1234 giveup'), 1, 30);
    player.add([finishedOf(gameOf('imported', '2865'), 20), finishedOf(gameOf('tied', '2865'), 20)]);

    const page = (newest: number, limit: number): string[] =>
      player.finished(newest, limit).map(({ number, id }) => `${number} ${id}`);
    expect(player.finishedCount()).toBe(4);
    expect(page(99, 2)).toEqual(['4 slow', '3 tied']);
    expect(page(2, 9)).toEqual(['2 imported', '1 practice']);
    expect(page(0, 9)).toEqual([]);
  });

  test('give every finished game once, across pages, while play goes on', () => {
    const player = open().local();
    const games = Array.from({ length: 2100 }, (_, n) =>
      finishedOf(gameOf(`${n}`, '2865'), Math.floor(n / 1500)),
    );
    player.add(games);
    const seen: string[] = [];
    for (const { id } of player.finishedGames()) {
      if (seen.push(id) === 1) player.save(gameOf('meanwhile', '2865'), 0, 5);
    }
    expect(seen).toEqual([...idsOf(games), 'meanwhile']);
  });
});

test('adding skips ids that are there, finished or not', () => {
  const player = open().local();
  player.save(gameOf('open', '1234'), 0, 1);
  const games = ['open', 'a', 'b'].map((id) => finishedOf(gameOf(id, '2865'), 2));
  expect([player.add(games), player.add(games), player.finishedCount()]).toEqual([2, 0, 2]);
  expect(player.game('open')?.moves).toEqual(['1234']);
});

test('an import finishes a game that was left unfinished here and played on elsewhere', () => {
  const player = open().local();
  player.save(gameOf('copied', '1234'), 0, 1);
  const games = [finishedOf(gameOf('copied', '1234 sum 2865'), 2)];
  expect([player.add(games), player.add(games), player.unfinished(1)]).toEqual([1, 0, []]);
  expect([...player.finishedGames()]).toEqual(games);
});
