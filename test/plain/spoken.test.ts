import { expect, test } from 'vitest';
import { runPlain } from '../../source/plain/run.js';
import { fakeConnection } from '../support/connection.js';
import { practice, sessionFor } from '../support/session.js';

async function heard(secret: string, lines: string): Promise<string> {
  const { connection, written } = fakeConnection([lines], { INK_SCREEN_READER: 'true' });
  await runPlain(connection, sessionFor({ opening: practice(secret) }));
  return written.out;
}

test('a screen reader gets replies in words, and no rows of lamps', async () => {
  const out = await heard('713', '123\nc\n3\n456\n713\n');
  expect(out).toContain('1 strike, 1 ball\n');
  expect(out).toContain('strikeball play');
  expect(out).not.toMatch(/[●○◆]|··/);
});

test('a screen reader is told of every step on the bridge', async () => {
  const out = await heard('DUU', 'd\nd\nr\nd\nu\nu\n');
  expect(out.match(/^The .*pane.*/gm)).toEqual([
    'The lower pane at step 1 holds.',
    'The pane at step 2 broke!',
    'The lower pane at step 1 holds.',
    'The upper pane at step 2 holds.',
    'The upper pane at step 3 holds.',
  ]);
  expect(out).not.toMatch(/[■×]/);
});
