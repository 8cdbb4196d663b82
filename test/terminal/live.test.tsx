// Frames that change without a key.
import { EventEmitter } from 'node:events';
import { setImmediate as turn } from 'node:timers/promises';
import { Box, type DOMElement, measureElement, Text, useInput } from 'ink';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useCanAnimate, useCursorAt, usePacedStore } from '../../source/terminal/hooks.js';
import { createPacer, measureLoad } from '../../source/terminal/pacer.js';
import { openSample, stopClock } from './fake.js';

function open(element: React.ReactElement, load = 0) {
  const app = openSample({ app: { element: () => element }, pacer: createPacer(() => load) });
  onTestFinished(async () => {
    app.input.end();
    await app.done;
  });
  return { ...app, shows: (text: string) => expect.poll(app.screen).toContain(text) };
}

/** Shows a number that is set from outside. A key shows the number that its handler saw. */
function openCounter(load?: number) {
  const events = new EventEmitter();
  const rendered = new Set<number>();
  let count = 0;
  const subscribe = (notify: () => void) => {
    events.on('change', notify);
    return () => events.off('change', notify);
  };
  function Counter() {
    const shown = usePacedStore(subscribe, () => count);
    const canAnimate = useCanAnimate();
    const [seen, setSeen] = useState('');
    useInput(() => setSeen(`saw ${shown}, motion ${canAnimate()}`));
    rendered.add(shown);
    return <Text>{`count ${shown}; ${seen}`}</Text>;
  }
  function set(next: number): void {
    count = next;
    events.emit('change');
  }
  return { ...open(<Counter />, load), set, rendered };
}

test('a change from outside is painted with no key', async () => {
  const app = openCounter();
  await app.shows('count 0');
  app.set(1);
  await app.shows('count 1');
  app.input.write('x');
  await app.shows('saw 1, motion true');
});

test('a busy host drops motion first', async () => {
  const app = openCounter(0.7);
  app.input.write('x');
  await app.shows('motion false');
});

test('a swamped host then drops frames, but a key sees the latest state at once', async () => {
  const app = openCounter(1);
  await app.shows('count 0');
  stopClock('setTimeout', 'clearTimeout', 'performance');
  for (let count = 1; count <= 20; count++) {
    app.set(count);
    await turn();
  }
  expect([...app.rendered]).toEqual([0, 1]);
  app.input.write('x');
  await turn();
  expect(app.writes.at(-1)).toContain('saw 20');
  app.set(21);
  await vi.advanceTimersByTimeAsync(500);
  await turn();
  expect([...app.rendered]).toEqual([0, 1, 20, 21]);
});

test('a client that is not reading gets no frames, and then one', async () => {
  const app = openCounter();
  await app.shows('count 0');
  stopClock();
  app.output.cork();
  app.output.write('\0'.repeat(app.output.writableHighWaterMark));
  for (let count = 1; count <= 20; count++) {
    app.set(count);
    app.input.write('x');
    await turn();
  }
  expect(app.output.writableLength).toBe(app.output.writableHighWaterMark);
  app.writes.length = 0;
  app.output.uncork();
  await app.shows('count 20; saw 20, motion false');
  expect(app.writes).toHaveLength(2);
});

test('the load is the share of time that the event loop works', () => {
  const samples = vi.spyOn(performance, 'eventLoopUtilization');
  onTestFinished(() => samples.mockRestore());
  const load = measureLoad();
  const after = (active: number, idle: number): number => {
    samples.mockReturnValue({ active, idle, utilization: active / (active + idle) });
    return load();
  };
  expect(after(10, 0)).toBe(0);
  expect(after(900, 100)).toBe(0.9);
  expect(after(0, 300)).toBeGreaterThan(0.8);
  expect(after(3000, 27_000)).toBe(0.1);
});

test('a key is painted once, after every effect that measures or sets state', async () => {
  function Growing() {
    const box = useRef<DOMElement>(null);
    const [goal, setGoal] = useState(1);
    const [text, setText] = useState('#');
    const [width, setWidth] = useState(0);
    useInput(() => setGoal(6));
    useLayoutEffect(() => setWidth(box.current ? measureElement(box.current).width : 0));
    useEffect(() => setText('#'.repeat(Math.min(goal, width + 1))), [goal, width]);
    return (
      <Box>
        <Box ref={box}>
          <Text>{text}</Text>
        </Box>
        <Text>{width}</Text>
      </Box>
    );
  }
  const app = open(<Growing />);
  await app.shows('#1');
  app.writes.length = 0;
  app.input.write('x');
  await app.shows('######6');
  expect(app.writes).toHaveLength(1);
});

test('the real cursor rests at the field, whatever was painted last', async () => {
  function Field() {
    const [column, setColumn] = useState(2);
    useInput((_, key) => setColumn(column + (key.leftArrow ? -1 : 0)));
    return (
      <Box flexDirection="column" padding={3}>
        <Box ref={useCursorAt(column)} marginLeft={4}>
          <Text>12</Text>
        </Box>
        <Text>footer</Text>
      </Box>
    );
  }
  const app = open(<Field />);
  const cursor = () => [app.terminal.buffer.active.cursorY, app.terminal.buffer.active.cursorX];
  await app.shows('footer');
  expect(cursor()).toEqual([3, 9]);
  app.input.write('\x1b[D');
  await expect.poll(cursor).toEqual([3, 8]);
});
