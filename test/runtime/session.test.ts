import { expect, test } from 'vitest';
import { open } from '../store/helpers.js';
import { freshFolder } from '../support/folder.js';
import { practice, quietShell, sessionFor } from '../support/session.js';

const answer = (text: string) => ({ type: 'answer', text }) as const;

test('a move is stored before anyone hears of its result', () => {
  const player = open().local();
  const session = sessionFor({ player, opening: practice('286') })(quietShell);
  const heard: unknown[] = [];
  session.subscribe(() => heard.push(player.unfinished(1)[0]?.attempts));
  session.dispatch(answer('123'));
  expect(heard).toEqual([1]);
});

test('when two terminals move in one game, the later is told and catches up', () => {
  const folder = freshFolder();
  const one = sessionFor({ player: open(folder).local(), opening: practice('286') })(quietShell);
  const other = sessionFor({ player: open(folder).local() })(quietShell);
  other.dispatch(answer('c'));
  one.dispatch(answer('123'));
  other.dispatch(answer('286'));
  expect(other.view()).toMatchObject({
    notice: { kind: 'overtaken' },
    screen: { seen: { clues: [{ guess: '123' }] } },
  });
  other.dispatch(answer('286'));
  expect(other.view().screen).toMatchObject({ name: 'result', seen: { attempts: 2 } });
});
