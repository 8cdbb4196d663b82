// The system's own Chromium, driven by playwright-core. Everything ends with its test or its file.
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { findProgram, needsChromium } from './needs.js';

export const phone = { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true };
export const laptop = { viewport: { width: 1366, height: 680 } };

/** The terminal's rows, as text. */
export const screenOf = async (page: Page): Promise<string> =>
  (await page.locator('.xterm-rows > div').allTextContents()).join('\n').replaceAll('\u00a0', ' ');

export const shows = (page: Page, wanted: string | RegExp): Promise<void> =>
  expect.poll(() => screenOf(page)).toMatch(wanted);

/** Taps each of the keypad's keys by its name. */
export async function tap(page: Page, ...keys: string[]): Promise<void> {
  for (const name of keys) await page.locator('#keypad').getByRole('button', { name, exact: true }).tap();
}

export async function giveName(page: Page, name: string): Promise<void> {
  await page.locator('#name').fill(name);
  await page.locator('#welcome button').click();
}

/** Gives a way to open an address in a browser that has never been used. A script error fails the test. */
export function useBrowser(): (url: string, device: BrowserContextOptions) => Promise<Page> {
  let browser: Promise<Browser> | undefined;
  needsChromium();
  afterAll(async () => (await browser)?.close());

  return async (url, device) => {
    browser ??= chromium.launch({ executablePath: findProgram('chromium') });
    const context = await (await browser).newContext({ locale: 'en-US', ...device });
    const page = await context.newPage();
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('console', (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}
