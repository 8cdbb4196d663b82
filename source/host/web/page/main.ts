// The page is a terminal and a keypad. The game runs on the host, and the address says which room it is in.
import type { ScreenStatus } from '../../../terminal/status.js';
import { hostMessages } from '../../../text/host.js';
import { type Language, localeLanguage } from '../../../text/language.js';
import { type PageMessages, pageMessages } from '../../../text/page.js';
import type { CloseReason } from '../messages.js';
import { askChoice, askName } from './dialogs.js';
import { element } from './dom.js';
import { openKeypad } from './keypad.js';
import { createLink } from './link.js';
import { lastWords, openScreen } from './screen.js';
import { followTouches } from './touch.js';

const browserLanguage = localeLanguage({ LANG: navigator.language });
/** The host knows a reconnection by this, and closes the connection that it replaces. */
const pageId = Math.random().toString(36).slice(2);
/** A longer paste is cut to this, which the app still refuses whole, as it would the rest. */
const mostInput = 4097;

let language: Language = browserLanguage;
let t: PageMessages = pageMessages[language];
let hasJustGivenName = false;

const terminal = openScreen();
const keypad = openKeypad((text) => terminal.input(text));
const link = createLink({
  url() {
    const query = new URLSearchParams(location.search);
    const given = { columns: terminal.cols, rows: terminal.rows, lang: browserLanguage, page: pageId };
    for (const [name, value] of Object.entries(given)) query.set(name, String(value));
    return `${location.origin.replace(/^http/, 'ws')}${location.pathname}?${query}`;
  },
  onOpen() {
    // Unlike `reset()`, the sequence takes its turn after what the last connection sent.
    terminal.write('\x1bc');
    sendSize();
  },
  onOutput: (bytes) => terminal.write(bytes),
  onStatus,
  onLost: (reason) => showConnection(reason === 'full' ? t.full : t.reconnecting),
  onClosed,
});

const sendSize = (): void => link.send({ type: 'resize', columns: terminal.cols, rows: terminal.rows });
const codeInAddress = (): string | undefined => location.pathname.slice(1, 5).toUpperCase() || undefined;

function showConnection(text: string): void {
  Object.assign(element('#connection'), { textContent: text, hidden: text === '' });
}

function speak(chosen: Language): void {
  [language, t] = [chosen, pageMessages[chosen]];
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll<HTMLElement>('[data-text]')) {
    each.textContent = String(t[each.dataset.text as keyof PageMessages]);
  }
}

function setAddress(room: ScreenStatus['room']): void {
  const address = room ? `/${room.code}${room.isSeated ? '' : '?watch'}` : '/';
  if (address !== location.pathname + location.search) history.replaceState(null, '', address);
  Object.assign(element('#results'), { href: `/${room?.code}/results.csv`, hidden: !room });
}

function onStatus(status: ScreenStatus): void {
  hasJustGivenName = false;
  if (status.language !== language) speak(status.language);
  showConnection('');
  setAddress(status.room);
  element('#player').textContent = status.playerName ?? '';
  element('#not-you').hidden = false;
  keypad.show(status, t);
  if (document.activeElement === document.body) terminal.focus();
}

function connect(): void {
  showConnection(t.connecting);
  link.open();
}

async function onClosed(reason: CloseReason): Promise<void> {
  showConnection('');
  if (reason === 'unknown browser') {
    speak(browserLanguage);
    await askName(language, codeInAddress(), hasJustGivenName ? t.noCookies : '');
    hasJustGivenName = true;
  } else if (reason === 'idle' && document.hidden) {
    await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
  } else {
    const dismissals: Readonly<Record<string, string>> = hostMessages[language].dismissals;
    const words = dismissals[reason] ?? ((await lastWords(terminal)).replace('[ERROR] ', '') || t.ended);
    const choices = codeInAddress() ? { retry: t.retry, menu: t.menu } : { menu: t.menu };
    if ((await askChoice(words, choices)) === 'menu') setAddress(undefined);
  }
  connect();
}

async function forget(): Promise<void> {
  const question = t.forget(element('#player').textContent ?? '');
  if ((await askChoice(question, { cancel: t.cancel, forget: t.confirmForget })) === 'cancel')
    return terminal.focus();
  const response = await fetch('/identity', { method: 'DELETE' }).catch(() => undefined);
  if (response?.ok) location.reload();
  else await askChoice(t.unreachable, { cancel: t.cancel });
}

speak(language);
keypad.show({ keys: [], takesWords: false }, t);
followTouches(terminal);
terminal.onData((text) => link.send({ type: 'input', text: text.slice(0, mostInput) }));
terminal.onResize(sendSize);
element('#not-you').onclick = forget;
connect();
