// The players of a busy host.
import { Text, useInput } from 'ink';
import { useState } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createPacer } from '../../source/terminal/pacer.js';
import { openSample } from './fake.js';

/** Shows what was typed. `!` makes its key handler throw, and `?` its render. */
function Echo() {
  const [typed, setTyped] = useState('');
  useInput((key) => {
    if (key === '!') throw new Error('in a handler');
    setTyped(typed + key);
  });
  if (typed.includes('?')) throw new Error('in a render');
  return <Text>{`[${typed}]`}</Text>;
}

async function openPlayers(count: number) {
  const pacer = createPacer(() => 1);
  const element = () => <Echo />;
  const players = Array.from({ length: count }, () => openSample({ app: { element }, pacer }));
  onTestFinished(async () => {
    for (const { input } of players) input.end();
    await Promise.allSettled(players.map(({ done }) => done));
  });
  for (const { screen } of players) await expect.poll(screen).toContain('[]');
  return { players };
}

test('players whose keys come together each get their own keys, in order', async () => {
  const { players } = await openPlayers(35);
  for (const [index, { input }] of players.entries()) for (const key of `p${index}z`) input.write(key);
  for (const [index, { screen }] of players.entries()) await expect.poll(screen).toContain(`[p${index}z]`);
});

test('a fault ends only the app that it is in', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { players } = await openPlayers(4);
  const endings = players.map(({ done }) => done.catch((error) => error.message));
  for (const [index, { input }] of players.entries()) input.write('a!?b'.charAt(index));
  expect(await Promise.all(endings.slice(1, 3))).toEqual(['in a handler', 'in a render']);
  await expect.poll(players[0].screen).toContain('[a]');
  await expect.poll(players[3].screen).toContain('[b]');
});
