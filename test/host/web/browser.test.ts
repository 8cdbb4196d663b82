// The built page in a real Chromium.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { giveName, laptop, phone, screenOf, shows, tap, useBrowser } from '../../support/browser.js';
import { needs } from '../../support/needs.js';
import { type Caller, makeKey, serve, ssh } from '../../support/ssh.js';
import { openRace, unreliableNetwork, withWeb } from './helpers.js';

needs('ssh', 'ssh-keygen');
const open = useBrowser();

const standings = async (host: Caller, code: string) =>
  JSON.parse((await ssh(host, `results ${code} --json`)).stdout).standings;

const isReconnecting = (page: Page): Promise<boolean> => page.locator('#connection').isVisible();

/** Taps a guess, and waits for the board to have it as that attempt. */
async function guess(page: Page, attempt: number, digits: string): Promise<void> {
  await expect.poll(() => isReconnecting(page)).toBe(false);
  await shows(page, `${attempt} ❯`);
  await tap(page, ...digits, 'Enter');
  await shows(page, `${attempt + 1} ❯`);
}

test('a pupil joins by the address, and wins by touch through a reload, two lost networks and a restart', async () => {
  const first = await serve(undefined, withWeb);
  const network = await unreliableNetwork(first.url);
  const { code, say, news } = await openRace({ ...first, key: makeKey() }, '--secret 123 --seconds 600');
  const page = await open(`${network.url}/${code.toLowerCase()}`, { ...phone, locale: 'ko-KR' });
  const requests: string[] = [];
  page.on('request', (request) => requests.push(new URL(request.url()).origin));
  await page.getByLabel('이름이 무엇인가요?').fill('김민아');
  await page.getByRole('button', { name: '시작' }).tap();
  await expect.poll(news).toContain('김민아');
  say('s');
  await guess(page, 1, '456');

  await page.reload();
  await guess(page, 2, '789');

  network.isUp = false;
  network.cut();
  await page.getByText('다시 연결하는 중').waitFor();
  await tap(page, ...'147', 'Enter');
  network.isUp = true;
  await guess(page, 3, '258');

  network.freeze();
  await tap(page, ...'147', 'Enter');
  await expect.poll(first.stdout).toContain('dropped: reconnected');
  await guess(page, 4, '369');

  first.child.kill('SIGTERM');
  await first.done;
  await page.getByText('다시 연결하는 중').waitFor();
  const second = await serve(first.folder, withWeb);
  network.target = second.url;
  await expect.poll(() => isReconnecting(page)).toBe(false);
  await tap(page, ...'129', 'Backspace', '3', 'Enter');

  await expect
    .poll(() => standings(second, code))
    .toMatchObject([{ name: '김민아', solved: 1, rounds: [{ moves: ['456', '789', '258', '369', '123'] }] }]);
  expect(new Set(requests)).toEqual(new Set([network.url]));
  const fits = (): boolean =>
    [...document.querySelectorAll('#keys button, .xterm-screen')]
      .map((each) => each.getBoundingClientRect())
      .every(({ left, right, bottom, height }) => left >= 0 && right <= 390 && bottom <= 664 && height >= 40);
  expect(await page.evaluate(fits)).toBe(true);
});

test('a room that is entered from the menu by touch, and its rematch, are where a reload leads', async () => {
  const host = await serve(undefined, withWeb);
  const { code, say, news } = await openRace(host);
  const page = await open(host.url, phone);
  await giveName(page, 'jun');
  await shows(page, 'Number baseball');
  await chooseFromMenu(page, /Enter a code/i);
  await page.locator('#words input').fill(code);
  await tap(page, 'OK');
  await page.waitForURL(`**/${code}`);
  await expect.poll(news).toContain('jun');
  say('s');
  await shows(page, '1 ❯');
  await tap(page, 'Give up');
  await shows(page, 'Keep playing');
  await tap(page, 'Esc');
  await shows(page, '1 ❯');
  await tap(page, ...'123', 'Enter');
  await shows(page, 'Rematch');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Results CSV').tap()]);
  expect(download.suggestedFilename()).toBe(`strikeball-${code}.csv`);

  // A screen that has just come ignores keys for a moment, in case they were meant for the last one.
  await expect
    .poll(async () => (page.url().endsWith(code) ? tap(page, 'Enter') : page.url()), { interval: 500 })
    .toMatch(/\/[A-Z]{4}$/);
  const rematch = page.url().slice(-4);
  await page.reload();
  await shows(page, new RegExp([...rematch].join(' ?')));
  expect(await standings(host, rematch)).toMatchObject([{ name: 'jun' }]);
});

/** Moves the highlight with the keypad's arrow until it is on that line. */
async function chooseFromMenu(page: Page, line: RegExp): Promise<void> {
  const highlighted = async (): Promise<string> => /❯.*/.exec(await screenOf(page))?.[0] ?? '';
  for (let shown = await highlighted(); !line.test(shown); shown = await highlighted()) {
    await tap(page, 'Up');
    await expect.poll(highlighted).not.toBe(shown);
  }
  await tap(page, 'Enter');
}

const markup = '<img src=x onerror="alert(1)">';

test('a laptop plays by keyboard, a name stays text, and "Not you?" forgets it', async () => {
  const host = await serve(undefined, withWeb);
  const page = await open(host.url, laptop);
  await giveName(page, ' ');
  await page.getByText('Type a name.').waitFor();
  await giveName(page, markup);
  await shows(page, 'Number baseball');
  expect([await page.locator('#player').textContent(), await page.locator('#keypad').isVisible()]).toEqual([
    markup,
    false,
  ]);
  expect(await page.evaluate(() => document.cookie)).toBe('');
  await page.keyboard.type('d1234\n');
  await shows(page, /\dS/);

  await page.getByRole('button', { name: 'Not you?' }).click();
  await page.getByRole('button', { name: 'Forget' }).click();
  await page.locator('#name').waitFor();
  expect(await page.context().cookies()).toEqual([]);
  await giveName(page, 'next');
  await shows(page, 'Number baseball');
  await page.keyboard.type('d');
  await shows(page, '1 ❯');
});

test('an address with no room says so, and offers the menu', async () => {
  const page = await open(`${(await serve(undefined, withWeb)).url}/KMTR`, phone);
  await giveName(page, 'mina');
  await page
    .locator('#question')
    .getByText(/no room/i)
    .waitFor();
  await page.getByRole('button', { name: 'Open the menu' }).tap();
  await shows(page, 'Number baseball');
});

/** The middle of the first cell of this text on the screen. */
async function pointAt(page: Page, text: string): Promise<{ x: number; y: number }> {
  await shows(page, text);
  const lines = (await screenOf(page)).split('\n');
  const row = lines.findIndex((line) => line.includes(text));
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator('.xterm-screen').boundingBox()) ?? {};
  const [column, columns] = [lines[row]?.indexOf(text) ?? 0, lines[0]?.length ?? 1];
  return { x: x + ((column + 0.5) * width) / columns, y: y + ((row + 0.5) * height) / lines.length };
}

test('a tap is one click, and a swipe scrolls', async () => {
  const page = await open((await serve(undefined, withWeb)).url, {
    ...phone,
    viewport: { width: 390, height: 480 },
  });
  const sent: string[] = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload))));
  await giveName(page, 'mina');
  const daily = await pointAt(page, 'Daily');
  await page.touchscreen.tap(daily.x, daily.y);
  await shows(page, '1 ❯');
  expect(sent.filter((message) => /<0;\d+;\d+M/.test(message))).toHaveLength(1);

  await tap(page, 'help');
  await shows(page, 'Help');
  const before = await screenOf(page);
  const finger = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove', y: number) =>
    finger.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 200, y }] });
  await touch('touchStart', 200);
  for (const y of [170, 140, 110]) await touch('touchMove', y);
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => screenOf(page)).not.toBe(before);
  await shows(page, 'Help');
  expect(sent.filter((message) => /<0;\d+;\d+M/.test(message))).toHaveLength(1);
});

test('a shared result reaches the clipboard', async () => {
  const page = await open((await serve(undefined, withWeb)).url, {
    ...laptop,
    permissions: ['clipboard-read'],
  });
  await giveName(page, 'mina');
  await shows(page, 'Number baseball');
  await page.keyboard.type('d1234\ngys');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('Strikeball');
});
