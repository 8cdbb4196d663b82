import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { errorLine } from '../../source/text/format.js';
import { messagesIn } from '../../source/text/index.js';
import { languages, localeLanguage } from '../../source/text/language.js';
import { narrowest } from '../../source/ui/layout.js';

test.each(languages)('every refusal in %s fits on one line of the smallest card', (language) => {
  // A reason that follows a dot gets a line of its own.
  const lines = Object.values(messagesIn(language).notices.refusals(5)).flatMap((text) =>
    errorLine(text).split(' · '),
  );
  expect(lines.filter((line) => stringWidth(line) > narrowest)).toEqual([]);
});

test.each([
  [{ LANG: 'ko_KR.UTF-8' }, 'ko'],
  [{ LANG: 'ko' }, 'ko'],
  [{ LANG: 'kok_IN' }, 'en'],
  [{ LANG: 'ko_KR', LC_ALL: 'C' }, 'en'],
  [{ LANG: 'en_US', LC_ALL: '', LC_MESSAGES: 'ko_KR' }, 'ko'],
  [{}, 'en'],
])('the locale %j means %s', (env, language) => {
  expect(localeLanguage(env)).toBe(language);
});
