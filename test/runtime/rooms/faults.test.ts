// A room is never harmed by something that no player did.
import { expect, test, vi } from 'vitest';
import { lockExclusively, openRaw } from '../../store/helpers.js';
import { duel, got, jump, pass, race, refusalOf, roomHost, shiftDate } from './helpers.js';

const [hour, day] = [3_600_000, 86_400_000];
type Host = ReturnType<typeof roomHost>;

/** Ann and Bob are one second into the first of two rounds of 600 s. */
function startedRace(host: Host) {
  const [teacher, ann, bob] = [host.player('teacher'), host.player('ann'), host.player('bob')];
  const board = teacher.show(teacher.open({ ...race, seconds: 600 }));
  const { code } = board;
  const screens = [board, ann.show(ann.join(code)), bob.show(bob.join(code))];
  got(teacher.act(code, { type: 'start-round' }));
  pass(1000);
  return { teacher, ann, bob, code, screens };
}

function startedDuel(host: Host) {
  const [ann, bob] = [host.player('ann'), host.player('bob')];
  const { code } = got(ann.open(duel));
  got(bob.join(code, '456'));
  return { ann, bob, code };
}

const seen = (host: Host, code: string) => got(host.guest('watcher').watch(code));

function comeBack(host: Host, name: string, code: string) {
  const player = host.player(name);
  return { ...player, ...player.show(player.join(code)) };
}

test.each(['stopped', 'killed'])('a round waits for whoever was cut off when the host was %s', (how) => {
  const host = roomHost();
  const { code, screens } = startedRace(host);
  if (how === 'stopped') {
    host.rooms().close();
    for (const { leave } of screens) leave();
    pass(500);
  }
  host.restartAfter(hour);
  pass(35_000);
  got(comeBack(host, 'ann', code).play(code, '713'));
  pass(100_000);
  expect(seen(host, code)).toMatchObject({ secondsLeft: 464, recap: undefined });
  got(comeBack(host, 'bob', code).play(code, '713'));
  expect(seen(host, code)).toMatchObject({
    recap: { secret: '713' },
    players: [{ solved: 1 }, { solved: 1 }],
  });
});

test('someone who was cut off and never returns holds up one round only', () => {
  const host = roomHost();
  const { code } = startedRace(host);
  host.restartAfter(0);
  const [teacher, ann] = [comeBack(host, 'teacher', code), comeBack(host, 'ann', code)];
  pass(60_000);
  for (const type of ['end-round', 'start-round'] as const) got(teacher.act(code, { type }));
  expect(got(ann.play(code, '245')).status).toBe('finished');
});

test('a round that everybody has left runs until its time is up', () => {
  const host = roomHost();
  const { ann, code, screens } = startedRace(host);
  got(ann.play(code, '713'));
  for (const { leave } of screens.slice(1)) leave();
  jump(0);
  jump(598_000);
  expect(seen(host, code)).toMatchObject({ secondsLeft: 1 });
  pass(1000);
  expect(seen(host, code)).toMatchObject({ recap: { secret: '713' } });
});

test('when a class gets its network back, the first one in gives the rest 30 s to follow', () => {
  const host = roomHost();
  const { ann, code, screens } = startedRace(host);
  got(ann.play(code, '713'));
  for (const { leave } of screens) leave();
  pass(100_000);
  comeBack(host, 'ann', code);
  pass(29_900);
  expect(seen(host, code)).toMatchObject({ recap: undefined });
  pass(100);
  expect(seen(host, code)).toMatchObject({ recap: { secret: '713' } });
});

test.each([
  ['goes back an hour and is corrected', [-hour, hour]],
  ['jumps 40 days ahead', [40 * day]],
  ['goes back 40 days', [-40 * day]],
])('when the calendar %s, no room ends and no result is lost', (_, shifts) => {
  const host = roomHost();
  const [{ code }, running, earlier, later] = [startedRace, startedDuel, startedDuel, startedDuel].map(
    (start) => start(host),
  );
  got(earlier.ann.play(earlier.code, 'giveup'));
  for (const ms of shifts) {
    shiftDate(ms);
    pass(1000);
  }
  expect(seen(host, code)).toMatchObject({ secondsLeft: 599 - shifts.length });
  got(later.ann.play(later.code, 'giveup'));
  jump(hour);
  pass(1000);
  shiftDate(-shifts.reduce((sum, ms) => sum + ms));
  host.restartAfter(0);
  const statuses = [running, earlier, later].map((each) => seen(host, each.code).status);
  expect(statuses).toEqual(['playing', 'finished', 'finished']);
});

test('a host that starts with a wrong date deletes nothing before it can be corrected', () => {
  const host = roomHost();
  const { ann, code } = startedDuel(host);
  got(ann.play(code, 'giveup'));
  host.restartAfter(40 * day);
  pass(120_000);
  shiftDate(-40 * day);
  jump(hour);
  expect(seen(host, code).status).toBe('finished');
});

test('the time for which the process was suspended is not charged', () => {
  const host = roomHost();
  const { code } = startedRace(host);
  const resumedAt = performance.now() + hour;
  const now = vi.spyOn(performance, 'now').mockReturnValue(resumedAt);
  const room = seen(host, code);
  now.mockRestore();
  expect(room).toMatchObject({ secondsLeft: 597 });
});

test('a host that starts under an exclusive lock takes its rooms up later, and charges them nothing', () => {
  const host = roomHost();
  const { code } = startedRace(host);
  let unlock = () => {};
  host.restartAfter(day, (folder) => {
    unlock = lockExclusively(folder);
  });
  pass(60_000);
  const ann = host.player('ann');
  expect([refusalOf(ann.join(code)), refusalOf(ann.open(duel))]).toEqual([
    'rooms-unreadable',
    'rooms-unreadable',
  ]);
  unlock();
  pass(500);
  expect(ann.list().own).toMatchObject([{ code }]);
  expect(seen(host, code)).toMatchObject({ secondsLeft: 599 });
  expect(host.errors).toEqual([]);
});

test('when a duellist is blocked the opponent wins, and stays the winner if the block is lifted', () => {
  const host = roomHost();
  const { code } = startedDuel(host);
  host.rooms().setBlocked(new Set(['key of bob']));
  expect(host.history('ann')).toMatchObject([{ mode: 'duel', outcome: 'won' }]);
  host.rooms().setBlocked(new Set());
  host.restartAfter(0);
  expect(got(host.guest('x').results(code)).standings).toMatchObject([
    { name: 'ann', place: 1 },
    { name: 'bob', place: 2 },
  ]);
});

test('nobody waits for a blocked key to start a duel', () => {
  const host = roomHost();
  const { code } = got(host.player('bob').open(duel));
  host.rooms().setBlocked(new Set(['key of bob']));
  const ann = host.player('ann');
  const screen = ann.show(ann.join(code));
  pass(300);
  expect(screen.seen.at(-1)).toMatchObject({ ending: 'cancelled' });
});

test('while the file is locked, whoever takes a seat is told, and a history has the game that has just ended', () => {
  const host = roomHost();
  const { ann, bob, code } = startedRace(host);
  const waiting = got(bob.open(duel)).code;
  const raw = openRaw(host.folder());
  raw.exec('BEGIN IMMEDIATE');
  const [joiner, opener, watcher] = [host.guest('gus'), host.guest('gil'), host.guest('gwen')];
  for (const entered of [joiner.join(waiting), opener.open(duel), watcher.watch(waiting)]) got(entered);
  expect([joiner, opener, watcher].map((guest) => guest.isSaved())).toEqual([false, false, true]);

  for (const player of [ann, bob]) got(player.play(code, '713'));
  const history = host.exported('ann');
  expect(JSON.parse(history).games).toMatchObject([{ mode: 'race', moves: ['713'] }]);
  expect(refusalOf(ann.ownRooms())).toBe('rooms-unreadable');
  raw.exec('ROLLBACK');
  pass(300);
  expect([joiner.isSaved(), opener.isSaved()]).toEqual([true, true]);
  host.restartAfter(0);
  expect(host.exported('ann')).toBe(history);
});
