// In a real Chromium, a tap on the terminal is a click, and so is a mouse's.
import type { Page } from 'playwright-core';
import { test } from 'vitest';
import { giveName, laptop, phone, screenOf, shows, useBrowser } from '../../../support/browser.js';
import { serve } from '../../../support/ssh.js';
import { withWeb } from '../helpers.js';

const open = useBrowser();

/** The point of the page at the middle of the cell where the screen last shows this, in English. */
async function pointOf(page: Page, wanted: RegExp): Promise<[x: number, y: number]> {
  await shows(page, wanted);
  const lines = (await screenOf(page)).split('\n');
  const row = lines.findLastIndex((line) => wanted.test(line));
  const columns = Math.max(...lines.map((line) => line.trimEnd().length));
  const { x, y, width, height } = await page.locator('.xterm-screen').boundingBox();
  return [
    x + ((lines[row].search(wanted) + 0.5) * width) / columns,
    y + ((row + 0.5) * height) / lines.length,
  ];
}

test.each([
  ['tap', phone, (page: Page, x: number, y: number) => page.touchscreen.tap(x, y)],
  ['click', laptop, (page: Page, x: number, y: number) => page.mouse.click(x, y)],
])('a %s chooses from a list, presses a footer key and marks a note once', async (_, device, touch) => {
  const page = await open((await serve(undefined, withWeb)).url, device);
  const aim = async (wanted: RegExp) => touch(page, ...(await pointOf(page, wanted)));
  await giveName(page, 'jun');
  await aim(/(?<=1 +)Number baseball/);
  await aim(/Tab notes/);
  await aim(/(?<=2nd +(· +){3})·/);
  await shows(page, /2nd +(· +){3}\/ +·/);
});
