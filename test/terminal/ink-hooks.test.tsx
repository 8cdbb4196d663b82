// Ink's own hooks and React's Suspense, under our input, renderer and painter.
import { Box, Text, useApp, useFocus, useInput, useStdout } from 'ink';
import { type ReactElement, Suspense, use, useEffect, useState } from 'react';
import { expect, onTestFinished, test } from 'vitest';
import { openSample } from './fake.js';

function open(element: ReactElement) {
  const app = openSample({ app: { element: () => element } });
  onTestFinished(async () => {
    app.input.end();
    await app.done.catch(() => {});
  });
  return { ...app, shows: (text: string) => expect.poll(app.screen).toContain(text) };
}

function Leaver() {
  const { exit } = useApp();
  useInput((key) => exit(key === '!' ? new Error('gave up') : undefined));
  return <Text>here</Text>;
}

test('useApp ends the app and hands the terminal back, with or without an error', async () => {
  const [calm, failing] = [open(<Leaver />), open(<Leaver />)];
  calm.input.write('q');
  failing.input.write('!');
  await expect(failing.done).rejects.toThrow('gave up');
  expect(await calm.done).toBe(0);
  expect([calm.state.raw, failing.state.raw]).toEqual([false, false]);
});

test('useFocus moves on at each Tab, typed ahead too', async () => {
  const Item = ({ name }: { name: string }) => (
    <Text>{useFocus({ autoFocus: true }).isFocused ? `[${name}]` : name}</Text>
  );
  const app = open(
    <Box>
      {['a', 'b', 'c'].map((name) => (
        <Item key={name} name={name} />
      ))}
    </Box>,
  );
  await app.shows('[a]bc');
  app.input.write('\t\t');
  await app.shows('ab[c]');
});

test('useStdout tells the size and its changes, and what it writes is printed at the end', async () => {
  function Sized() {
    const { stdout, write } = useStdout();
    const [size, setSize] = useState(`${stdout.columns}x${stdout.rows}`);
    useEffect(() => {
      const update = () => setSize(`${stdout.columns}x${stdout.rows}`);
      stdout.on('resize', update);
      return () => void stdout.off('resize', update);
    }, [stdout]);
    useInput(() => write('a parting word\n'));
    return <Text>{size}</Text>;
  }
  const app = open(<Sized />);
  await app.shows('80x24');
  app.resize(60, 20);
  await app.shows('60x20');
  app.input.end('x');
  await app.done;
  expect(app.writes.at(-1)).toBe('a parting word\n');
});

test('Suspense shows its fallback until the promise resolves, and hides what it had shown', async () => {
  let resolve = (_: string): void => {};
  const promise = new Promise<string>((given) => (resolve = given));
  function Slow() {
    const [isAsked, setIsAsked] = useState(false);
    useInput(() => setIsAsked(true));
    return <Text>{isAsked ? use(promise) : 'ready'}</Text>;
  }
  const app = open(
    <Suspense fallback={<Text>loading</Text>}>
      <Slow />
    </Suspense>,
  );
  await app.shows('ready');
  app.input.write('x');
  await app.shows('loading');
  expect(app.screen()).not.toContain('ready');
  resolve('loaded');
  await app.shows('loaded');
});
