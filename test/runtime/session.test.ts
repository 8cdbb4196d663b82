import { expect, test } from 'vitest';
import { open } from '../store/helpers.js';
import { freshFolder } from '../support/folder.js';
import { practice, quietFrontEnd, sessionFor } from '../support/session.js';

const answer = (text: string) => ({ type: 'answer', text }) as const;

test('a move is stored before anyone hears of its result', () => {
  const player = open().local();
  const session = sessionFor({ player, opening: practice('286') })(quietFrontEnd);
  const heard: unknown[] = [];
  session.subscribe(() => heard.push(player.unfinished(1)[0]?.attempts));
  session.dispatch(answer('123'));
  expect(heard).toEqual([1]);
});

test('when two terminals move in one game, the later is told and catches up', () => {
  const folder = freshFolder();
  const one = sessionFor({ player: open(folder).local(), opening: practice('286') })(quietFrontEnd);
  const other = sessionFor({ player: open(folder).local() })(quietFrontEnd);
  other.dispatch(answer('c'));
  one.dispatch(answer('123'));
  other.dispatch(answer('286'));
  const { notice, screen } = other.view();
  expect(notice).toMatchObject({ kind: 'overtaken' });
  expect([...screen.seen.clues]).toMatchObject([{ guess: '123' }]);
  other.dispatch(answer('286'));
  expect(other.view().screen).toMatchObject({ name: 'result', seen: { attempts: 2 } });
});
