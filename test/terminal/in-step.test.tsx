// The players of a busy host, whose keys are played together.
import { Text, useInput } from 'ink';
import { useState } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createPacer } from '../../source/terminal/pacer.js';
import { openSample, stopClock } from './fake.js';

/** Shows what was typed. `!` makes its key handler throw, and `?` its render. */
function Echo({ note }: { note(step: string): void }) {
  const [typed, setTyped] = useState('');
  useInput((key) => {
    note('key');
    if (key === '!') throw new Error('in a handler');
    setTyped(typed + key);
  });
  if (typed) note('render');
  if (typed.includes('?')) throw new Error('in a render');
  return <Text>{`[${typed}]`}</Text>;
}

async function openPlayers(count: number) {
  const pacer = createPacer(() => 1);
  const steps: string[] = [];
  const element = () => <Echo note={(step) => steps.push(step)} />;
  const players = Array.from({ length: count }, () => openSample({ app: { element }, pacer }));
  onTestFinished(async () => {
    for (const { input } of players) input.end();
    await Promise.allSettled(players.map(({ done }) => done));
  });
  for (const { screen } of players) await expect.poll(screen).toContain('[]');
  return { players, steps };
}

test('keys that come together are all handled before any is rendered', async () => {
  // Before they open: a player whose first slice ran out would take the key in a turn of its own.
  stopClock();
  const { players, steps } = await openPlayers(3);
  for (const { input } of players) input.write('x');
  await expect.poll(() => steps).toEqual(['key', 'key', 'key', 'render', 'render', 'render']);
});

test('more players than go in one step each get their own keys, in order', async () => {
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
