// A return code gives one seat in one room, and whoever has that seat hears of it.
import { expect, test } from 'vitest';
import { duel, got, pass, race, refusalOf, roomHost } from './helpers.js';

const returnCodeOf = (room: { you?: { returnCode?: string } }): string => room.you?.returnCode ?? '';

/** A guest has organised a race, which another guest and a key have played. */
function finishedRace(host: ReturnType<typeof roomHost>) {
  const [teacher, gus, ann] = [host.guest('teacher'), host.guest('gus'), host.player('ann')];
  const opened = got(teacher.open({ ...race, secrets: ['713'] }));
  const { code } = opened;
  const old = [opened, got(gus.join(code))].map(returnCodeOf);
  got(ann.join(code));
  for (const type of ['start-round', 'end-round'] as const) got(teacher.act(code, { type }));
  return { teacher, gus, ann, code, old };
}

test.each(['teacher', 'gus', 'ann'] as const)(
  'when %s asks for a rematch, every guest gets a new code',
  (first) => {
    const host = roomHost();
    const finished = finishedRace(host);
    const { teacher, gus, code, old } = finished;
    const next = got(finished[first].rematch(code)).code;
    for (const [index, guest] of [teacher, gus].entries()) {
      const fresh = returnCodeOf(got(guest.rematch(code)));
      const stale = `${next}${old[index]?.slice(4)}`;
      expect(fresh).not.toBe(stale);
      expect(refusalOf(host.guest('x').join(stale))).toBe('bad-return-code');
      expect(got(host.guest('x').join(fresh)).you?.name).toBe(['teacher', 'gus'][index]);
    }
  },
);

test("a guest who comes back by the old room's code can accept the rematch, but only once", () => {
  const host = roomHost();
  const { ann, code, old } = finishedRace(host);
  got(ann.rematch(code));
  const [back, copier] = [host.guest('back'), host.guest('copier')];
  got(back.join(old[0] ?? ''));
  const next = got(back.rematch(code));
  expect(next.you).toMatchObject({ name: 'teacher', isOrganiser: true });

  got(copier.join(old[0] ?? ''));
  expect(copier.list().own).toEqual([]);
  expect(got(copier.rematch(code)).you).toMatchObject({ name: 'copier', isOrganiser: false });
  expect(refusalOf(copier.act(next.code, { type: 'cancel' }))).toBe('not-organiser');
});

test("a return code does not open its guest's other rooms", () => {
  const host = roomHost();
  const [gus, copier] = [host.guest('gus'), host.guest('copier')];
  const [shown, hidden] = [got(gus.open(race)), got(gus.open(duel))];
  got(copier.join(returnCodeOf(shown)));
  expect(got(copier.join(hidden.code))).toMatchObject({
    you: { seat: 1 },
    players: [{ secret: undefined }, {}],
  });
});

test('whoever has a seat hears each time that its return code is used, and nobody else does', () => {
  const host = roomHost();
  const [teacher, gus] = [host.guest('teacher'), host.guest('gus')];
  const opened = teacher.open(race);
  const board = teacher.show(opened);
  const pupil = gus.show(gus.join(board.code));
  pass(300);
  const copier = host.guest('copier');
  const copy = copier.show(copier.join(returnCodeOf(got(opened))));
  pass(300);
  const counts = () => [board, pupil, copy].map(({ seen }) => seen.at(-1)?.otherClaims);
  expect(counts()).toEqual([1, undefined, undefined]);
  got(host.guest('another').watch(returnCodeOf(got(opened))));
  pass(300);
  expect(counts()).toEqual([2, undefined, 1]);
});
