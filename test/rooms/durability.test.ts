import { expect, test } from 'vitest';
import { needs } from '../support/needs.js';
import { makeKey, serve } from '../support/ssh.js';
import { classroom, person } from './helpers.js';

needs('ssh', 'ssh-keygen');

const returnCodeIn = (text: string): string => /join (\w{4}-\w{4})/.exec(text)?.[1] ?? '';

test('a seat is taken back after a cut, and by a key whose old connection still looks alive', async () => {
  const { player, guest } = await classroom();
  const [ann, gil] = [player('ann'), guest('gil')];
  const board = await player('teacher').enter('race --secret 713');
  const { code } = board;
  const [old, cut] = [await ann.enter(`join ${code}`), await gil.enter(`join ${code}`)];
  await board.says('s', 'Round 1/1');
  await old.says('123', '#1 123');
  await cut.says('456', '#1 456');
  await cut.cut();
  await board.sees('gil is away');

  const back = await gil.enter(`join ${returnCodeIn(cut.all())}`);
  await board.sees('gil is back');
  await back.says('713', '#2 713');
  expect(await ann.output(`join ${code}`, '713')).toMatch(/#1 123.*#2 713/s);
  expect((await ann.results(code)).standings).toHaveLength(2);
  expect(board.all() + old.all()).not.toContain(returnCodeIn(cut.all()));
});

test('kill -9 of the host in mid-round loses no move and no seat, and the clock stands still', async () => {
  const host = await serve();
  const [teacherKey, annKey] = [makeKey(), makeKey()];
  const people = (port: number) => ({
    teacher: person({ port, key: teacherKey, user: 'teacher' }),
    ann: person({ port, key: annKey, user: 'ann' }),
    gil: person({ port, user: 'gil' }),
  });
  const before = people(host.port);
  const board = await before.teacher.enter('race --secret 713 --seconds 1800');
  const { code } = board;
  const duel = await before.teacher.enter('duel --secret 245');
  await before.ann.output(`join ${duel.code} --secret 678`, '245');
  const [ann, gil] = [await before.ann.enter(`join ${code}`), await before.gil.enter(`join ${code}`)];
  const began = Date.now();
  await board.says('s', 'Round 1/1');
  await Promise.all([ann.says('123|c|3|124', '#2 124'), gil.says('456', '#1 456')]);
  host.child.kill('SIGKILL');
  await host.done;

  // The new host's calendar is an hour on, which is twice the round.
  const anHourOn = 'data:text/javascript,const%20now=Date.now;Date.now=()=>now()+3600000';
  const after = people((await serve(host.folder, [], { NODE_OPTIONS: `--import=${anHourOn}` })).port);
  await after.ann.output(`join ${code}`, '713');
  await after.gil.output(`join ${returnCodeIn(gil.all())}`, '713');
  const { status, standings } = await after.teacher.results(code);
  expect([status, ...standings.map(({ rounds }) => rounds[0]?.moves)]).toEqual([
    'finished',
    ['456', '713'],
    ['123', 'sum', '124', '713'],
  ]);
  expect(standings[0]?.seconds).toBeLessThan((Date.now() - began) / 1000);
  expect(await after.teacher.output(`join ${duel.code}`, '123')).toContain('ann wins!');
  // The race's game and the duel's, analysed.
  expect(await after.ann.output('history 1')).toMatch(/race.*504 -> /s);
  expect(await after.ann.output('history 2')).toMatch(/504 -> 1/);
});
