// The terminal on the page: its size, its colours and its clipboard.
import { FitAddon } from '@xterm/addon-fit';
import { type ITheme, Terminal } from '@xterm/xterm';
import { element } from './dom.js';

const fontFamily = 'ui-monospace, Menlo, "Cascadia Mono", Consolas, "DejaVu Sans Mono", monospace';
/** A cell's width and height, as shares of the font's size. */
const cell = { width: 0.61, height: 1.2 };
const fewest = { columns: 44, rows: 13 };
/** The font grows with a window that holds more than this, such as a projector's. */
const most = { columns: 120, rows: 40 };
const usualFontPixels = 16;
const clipboardSequence = 52;

function fontSizeFor({ clientWidth, clientHeight }: HTMLElement): number {
  const fitting = ({ columns, rows }: typeof most): number =>
    Math.floor(Math.min(clientWidth / columns / cell.width, clientHeight / rows / cell.height));
  return Math.max(6, Math.min(fitting(fewest), Math.max(usualFontPixels, fitting(most))));
}

/** Reads the colours from style.css. Each bright colour is its normal one, as those are chosen to be legible. */
function themeOfPage(): ITheme {
  const colour = (name: string): string =>
    getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
  const hues = ['Red', 'Green', 'Yellow', 'Blue', 'Magenta', 'Cyan'].flatMap((hue) =>
    [hue.toLowerCase(), `bright${hue}`].map((name) => [name, colour(hue.toLowerCase())]),
  );
  return {
    ...Object.fromEntries(hues),
    background: colour('background'),
    foreground: colour('text'),
    cursor: colour('text'),
    selectionBackground: colour('blue'),
    black: '#000000',
    brightBlack: colour('muted'),
    white: '#e2e6ec',
  };
}

/** `navigator.clipboard` exists only over HTTPS, and a classroom's host speaks plain HTTP. */
function copy(text: string): void {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }
  document.addEventListener('copy', fill);
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
}

/** Reloading, zooming, pasting and copying a selection stay the browser's. */
const isBrowserKey = ({ key, ctrlKey }: KeyboardEvent, terminal: Terminal): boolean =>
  /^F\d+$/.test(key) || (ctrlKey && (/^[rv=+0-]$/i.test(key) || (key === 'c' && terminal.hasSelection())));

export function openScreen(): Terminal {
  const box = element('#terminal');
  const terminal = new Terminal({ fontFamily, scrollback: 0, drawBoldTextInBrightColors: false });
  const fit = new FitAddon();
  terminal.loadAddon(fit);
  terminal.open(box);
  terminal.attachCustomKeyEventHandler((event) => !isBrowserKey(event, terminal));
  // The keypad stands in for a soft keyboard, which doubles digits on Android and splits Hangul on iOS.
  if (matchMedia('(any-pointer: coarse)').matches) terminal.textarea?.setAttribute('inputmode', 'none');
  terminal.parser.registerOscHandler(clipboardSequence, (data) => {
    const bytes = Uint8Array.from(atob(data.replace(/^.*;/, '')), (byte) => byte.charCodeAt(0));
    copy(new TextDecoder().decode(bytes));
    return true;
  });

  function resize(): void {
    terminal.options.fontSize = fontSizeFor(box);
    fit.fit();
  }
  resize();
  new ResizeObserver(resize).observe(box);

  function recolour(): void {
    terminal.options.theme = themeOfPage();
  }
  recolour();
  matchMedia('(prefers-color-scheme: light)').addEventListener('change', recolour);
  return terminal;
}

/** Gives what the app printed on its way out, such as an error, with long lines joined up again. */
export async function lastWords(terminal: Terminal): Promise<string> {
  await new Promise<void>((resolve) => terminal.write('', resolve));
  const { normal } = terminal.buffer;
  const lines = Array.from({ length: normal.length }, (_, row) => normal.getLine(row));
  return lines
    .map((line) => (line?.isWrapped ? '' : '\n') + line?.translateToString(true))
    .join('')
    .trim();
}
