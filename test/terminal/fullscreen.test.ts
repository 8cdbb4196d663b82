import { getEventListeners } from 'node:events';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { leaveScreen } from '../../source/terminal/painter.js';
import { cutAt, cuts, openSample } from './fake.js';

type Sample = ReturnType<typeof openSample>;

const shows = (app: Sample, text: string) => expect.poll(app.screen).toContain(text);

async function played(app: Sample, ...reads: (string | Buffer)[]): Promise<string[]> {
  for (const bytes of reads) app.input.write(bytes);
  app.input.end();
  await app.done;
  return app.log;
}

describe('keys', () => {
  /** What the sample app should log, worked out with no React. */
  function model(typed: readonly string[]): string[] {
    const log: string[] = [];
    let [row, draft, typing] = [0, '', false];
    for (const key of typed) {
      if (key === '\x1b') [row, draft, typing] = [typing ? 0 : row, '', false];
      else if (!typing && key === '\x1b[B') row = (row + 1) % 3;
      else if (!typing) typing = key === '\r';
      else if (key === '\r') {
        log.push(`${['red', 'green', 'blue'][row]}:${draft}`);
        draft = '';
      } else if (key === '\x7f') draft = draft.slice(0, -1);
      else if (key !== '\x1b[B') draft += key;
    }
    return log;
  }

  test('each finds the screen that the one before left, however they are cut into reads', async () => {
    const key = fc.constantFrom('4', '5', '6', '\r', '\r', '\x7f', '\x1b', '\x1b[B');
    const typing = fc.array(key, { maxLength: 40, size: 'max' });
    const property = fc.asyncProperty(typing, cuts, async (typed, at) => {
      const reads = cutAt(Buffer.from(typed.join('')), at);
      expect(await played(openSample(), ...reads)).toEqual(model(typed));
    });
    await fc.assert(property, { seed: 3, numRuns: 100 });
  });

  test('a lone Esc is played with nothing after it', async () => {
    const app = openSample();
    app.input.write('\r456');
    await shows(app, '456');
    app.input.write('\x1b');
    await shows(app, 'blue');
    await played(app);
  });

  test('wait while the app is busy, but Ctrl+C does not', async () => {
    let finish = () => {};
    let work: Promise<void> | undefined = new Promise((resolve) => {
      finish = resolve;
    });
    const app = openSample({ app: { busy: () => work } });
    app.input.write('\r4\r');
    await shows(app, 'blue');
    expect(app.log).toEqual([]);
    work = undefined;
    finish();
    await shows(app, 'red:4');
    work = new Promise(() => {});
    app.input.write('5\r\x03');
    expect(await app.done).toBe(130);
    expect(app.log).toEqual(['red:4']);
  });

  test('a paste over 4 KB is dropped whole, with one notice', async () => {
    const app = openSample();
    for (let read = 0; read < 10; read++) app.input.write('\r4'.repeat(500));
    expect(await played(app)).toEqual(['overflow']);
  });

  test("a paste within the limit is played, and does not hold up another player's keys", async () => {
    const [flooded, other] = [openSample(), openSample()];
    flooded.input.write(`\r${'4\r'.repeat(1000)}`);
    await expect.poll(() => flooded.log.length, { interval: 1 }).toBeGreaterThan(0);
    expect(await played(other, '\r5\r')).toEqual(['red:5']);
    expect(flooded.log.length).toBeLessThan(1000);
    expect(await played(flooded)).toHaveLength(1000);
  });

  test('Ctrl+Z hands the terminal back, then takes it again', async () => {
    const app = openSample();
    app.input.write('\r\x1a4\r');
    await shows(app, 'red:4');
    expect(app.state.raw).toBe(true);
    expect(await played(app)).toEqual(['suspended, raw false', 'red:4']);
  });
});

describe('painting', () => {
  test('a digit is one small write, and a key that changes nothing is none', async () => {
    const app = openSample();
    app.input.write('\r4');
    await shows(app, '│4');
    app.writes.length = 0;
    app.input.write('\x1b[A');
    app.input.write('5');
    await shows(app, '│45');
    expect(app.writes).toEqual(['\x1b[4;3H5\x1b[7m \x1b[m']);
    await played(app);
  });

  test('Ctrl+L mends a scribbled screen', async () => {
    const app = openSample();
    await shows(app, 'blue');
    const clean = app.screen();
    app.terminal.write('\x1b[9;9Hscribble');
    await shows(app, 'scribble');
    app.input.write('\x0c');
    await expect.poll(app.screen).toBe(clean);
    await played(app);
  });

  test('follows the window, and keeps the draft while it is too small', async () => {
    const app = openSample({ size: { columns: 0, rows: 0 } });
    app.input.write('\r4');
    await shows(app, '80x24');
    await shows(app, '│4');
    app.resize(30, 8);
    await shows(app, 'It is too small');
    app.input.write('5\x1a');
    await expect.poll(() => app.log).toHaveLength(1);
    app.resize(100, 32);
    await shows(app, '100x32');
    expect(app.screen().split('\n')[0]).toBe(`╭${'─'.repeat(98)}╮`);
    expect(await played(app, '6\r')).toContain('red:46');
  });

  test('NO_COLOR keeps bold and inverse, and ASCII can be switched on', async () => {
    const look = { ascii: false };
    const app = openSample({ env: { NO_COLOR: '1' }, app: { isAscii: () => look.ascii } });
    await shows(app, '╭──');
    look.ascii = true;
    app.input.write('\r');
    await shows(app, '+--');
    expect(new Set(app.writes.join('').match(/(?<=\x1b\[)[\d;]+(?=m)/g))).toEqual(new Set(['1', '7']));
    await played(app);
  });

  test('copies through OSC 52', async () => {
    const app = openSample();
    app.copy('야구');
    expect(app.writes).toContain('\x1b]52;c;7JW86rWs\x07');
    await played(app);
  });
});

describe('the end', () => {
  const processListeners = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);

  test.each<[string, (app: Sample) => unknown, number | string]>([
    ['Ctrl+C', (app) => app.input.write('\x03'), 130],
    ['Ctrl+D', (app) => app.input.write('\x04'), 0],
    ['the end of input', (app) => app.input.end(), 0],
    ['close', (app) => app.close(3), 3],
    ['a signal', (app) => app.ending.abort(143), 143],
    ['an error in a key handler', (app) => app.input.write('!'), 'in a handler'],
    ['an error in a render', (app) => app.input.write('@'), 'in a render'],
  ])('after %s, the terminal is as it was and nothing listens', async (_, end, outcome) => {
    const before = processListeners();
    const app = openSample();
    await shows(app, 'blue');
    end(app);
    expect(await app.done.catch((error) => error.message)).toBe(outcome);
    expect(app.writes.at(-1)).toBe(leaveScreen);
    // From Node 24 on, a stream that has been destroyed cannot be paused.
    expect([app.state.raw, app.input.isPaused() || app.input.destroyed]).toEqual([false, true]);
    expect([app.input.listenerCount('data'), app.window.listenerCount('change')]).toEqual([0, 0]);
    expect(getEventListeners(app.ending.signal, 'abort')).toEqual([]);
    expect(processListeners()).toEqual(before);
  });

  test('keys before Ctrl+C are played, and keys after it are not', async () => {
    expect(await played(openSample(), '\r4\r\x035\r')).toEqual(['red:4']);
  });

  test("one player's error leaves another playing", async () => {
    const [broken, other] = [openSample(), openSample()];
    other.input.write('\r4');
    await expect(played(broken, '@')).rejects.toThrow('in a render');
    expect(await played(other, '5\r')).toEqual(['red:45']);
  });
});
