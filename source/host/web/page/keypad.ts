// The keys of a touch screen: a fixed pad, a button for each key in the footer, and a field for words.
import type { ScreenStatus } from '../../../terminal/status.js';
import type { PageMessages } from '../../../text/page.js';
import { create, element } from './dom.js';

const sequences: Readonly<Record<string, string>> = {
  Enter: '\r',
  Esc: '\x1b',
  Tab: '\t',
  Backspace: '\x7f',
  Up: '\x1b[A',
  Down: '\x1b[B',
  Right: '\x1b[C',
  Left: '\x1b[D',
  PgUp: '\x1b[5~',
  PgDn: '\x1b[6~',
  Home: '\x1b[H',
  End: '\x1b[F',
};
const symbols: Readonly<Record<string, string>> = {
  Backspace: '⌫',
  Up: '↑',
  Down: '↓',
  Left: '←',
  Right: '→',
};
const fixedKeys = [...'12345', 'Backspace', ...'67890', 'Enter', 'Esc', 'Left', 'Up', 'Down', 'Right'];
/** End and Ctrl+U empty the field on the screen. */
const clearField = `${sequences.End}\x15`;

export type Keypad = { show(status: Pick<ScreenStatus, 'keys' | 'takesWords'>, t: PageMessages): void };

export function openKeypad(type: (text: string) => void): Keypad {
  const [actions, words] = [element('#actions'), element('#words')];
  const field = element<HTMLInputElement>('#words input');
  let shown = { keys: '', takesWords: false, t: undefined as PageMessages | undefined };

  const button = (key: string, properties: Partial<HTMLButtonElement>): HTMLButtonElement =>
    create('button', { type: 'button', onclick: () => type(sequences[key] ?? key), ...properties });

  function showField(isShown: boolean): void {
    [words.hidden, actions.hidden] = [!isShown, isShown];
    field.value = '';
    if (isShown) field.focus();
    else field.blur();
  }

  function drawFixedKeys(t: PageMessages): void {
    const names: Readonly<Record<string, string>> = t.arrows;
    const keys = fixedKeys.map((key) =>
      button(key, {
        textContent: symbols[key] ?? key,
        ariaLabel: names[key] ?? key,
        className: { Enter: 'word primary', Esc: 'word' }[key] ?? '',
        onclick: () => press(key),
      }),
    );
    const letters = { textContent: 'abc', ariaLabel: t.letters, className: 'word' };
    element('#keys').replaceChildren(
      ...keys,
      button('', { ...letters, onclick: () => showField(Boolean(words.hidden)) }),
    );
    element('#keypad').ariaLabel = t.keypad;
    field.placeholder = field.ariaLabel = t.typeHere;
  }

  /** While the field for words is open, the pad's digits, Backspace and Enter work on that. */
  function press(key: string): void {
    if (words.hidden || !/^(\d|Backspace|Enter)$/.test(key)) type(sequences[key] ?? key);
    else if (key === 'Enter') submit();
    else field.value = key === 'Backspace' ? [...field.value].slice(0, -1).join('') : field.value + key;
  }

  function submit(): void {
    type(`${field.value ? clearField : ''}${field.value}\r`);
    showField(shown.takesWords);
  }

  words.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  field.onkeyup = ({ key }) => key === 'Escape' && press('Esc');
  // A button must not take the focus from the terminal, or a real keyboard's Enter would press it again.
  element('#keypad').onmousedown = (event) => event.target === field || event.preventDefault();

  return {
    show({ keys, takesWords }, t) {
      const offered = keys.filter(({ key }) => !fixedKeys.includes(key));
      // Buttons are replaced only when they change, since a tap on one that is replaced meanwhile is lost.
      if (JSON.stringify(offered) !== shown.keys) {
        actions.replaceChildren(...offered.map(({ key, label }) => button(key, { textContent: label })));
      }
      if (t !== shown.t) drawFixedKeys(t);
      if (takesWords !== shown.takesWords) showField(takesWords);
      shown = { keys: JSON.stringify(offered), takesWords, t };
    },
  };
}
