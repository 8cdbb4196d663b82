// The built game under terminals that differ from the usual one. Each here answers what it is asked.
import { constants } from 'node:os';
import { describe, expect, onTestFinished, test } from 'vitest';
import { leaveScreen } from '../../source/terminal/painter.js';
import { freshFolder } from '../support/folder.js';
import { needsPosix } from '../support/needs.js';
import { launch, type Session } from '../support/pty.js';

function start(args: string, env = {}): Session {
  const session = launch([...args.split(' '), '--data-dir', freshFolder()], { env });
  session.terminal.onData(session.write);
  onTestFinished(() => session.kill());
  return session;
}

const board = 'baseball --secret 2865';
const isHangul = (code: number): boolean => code >= 0xac00 && code <= 0xd7a3;

/** Has the terminal give each character the columns that `widthOf` says. */
function setWidths({ terminal }: Session, widthOf: (code: number) => 1 | 2): void {
  terminal.unicode.register({
    version: 'odd',
    wcwidth: widthOf,
    charProperties: (code) => widthOf(code) << 1,
  });
  terminal.unicode.activeVersion = 'odd';
}

/** Writes a key and waits for its paint, so that the next key is a read of its own. */
async function press(session: Session, key: string): Promise<void> {
  const before = session.bytes();
  session.write(key);
  await expect.poll(session.bytes).toBeGreaterThan(before);
}

describe('signals', () => {
  needsPosix('signals');
  test.each(['SIGUSR2', 'SIGALRM', 'SIGXCPU'] as const)('%s hands the terminal back', async (signal) => {
    const session = start(board);
    await session.waitFor('help');
    session.kill(signal);
    expect(await session.exit).toBe(128 + constants.signals[signal]);
    expect(session.output().endsWith(leaveScreen)).toBe(true);
  });
});

test('Option with an arrow or Backspace edits the guess, and the keypad types it', async () => {
  const session = start(board);
  await session.waitFor('help');
  for (const key of ['9', '\x1b\x7f', '\x1bOx', '\x1bOv', '\x1bb', '\x1bOr', '\x1bf', '\x1bOu']) {
    await press(session, key);
  }
  session.write('\x1bOM');
  await session.waitFor('1 attempt');
});

test('the real cursor follows the guess as it is typed', async () => {
  const session = start(board);
  const cursor = () => {
    const { cursorX, cursorY } = session.terminal.buffer.active;
    return { column: cursorX, row: cursorY };
  };
  await session.waitFor('help');
  const first = cursor();
  session.write('1');
  await expect.poll(() => cursor().column).toBeGreaterThan(first.column);
  session.write('\x1b[H');
  await expect.poll(cursor).toEqual(first);
});

test('the wheel makes no arrows on the bridge, and does again afterwards', async () => {
  const session = launch(['bridge', '--length', '3', '--data-dir', freshFolder()]);
  await session.waitFor('help');
  expect(session.output()).toContain('\x1b[?1007l');
  session.write('\x1b[?1007;1$y\x04');
  await session.exit;
  expect(session.output().split('\x1b[?1007l')[1]).toContain('\x1b[?1007h');
});

test('a terminal with double-width symbols gets what --ascii draws, Hangul and all', async () => {
  const [wide, flagged] = [start(`${board} --lang ko`), start(`${board} --lang ko --ascii`)];
  setWidths(wide, (code) => (code > 0x7f ? 2 : 1));
  setWidths(flagged, (code) => (isHangul(code) ? 2 : 1));
  await flagged.waitFor('도움말');
  await expect.poll(() => wide.screen() === flagged.screen()).toBe(true);
});

test.each(['C', 'ko_KR.EUC-KR'])('under LANG=%s no symbol is sent', async (LANG) => {
  const session = start(`${board} --lang en`, { LANG });
  await session.waitFor('help');
  expect(session.output()).toMatch(/^[\0-\x7f]+$/);
});

test('a UTF-8 terminal with no locale keeps its symbols', async () => {
  const session = start(board, { LANG: '' });
  await session.waitFor('help');
  await press(session, '1');
  expect(session.screen()).toContain('──');
});
