import { expect, test } from 'vitest';
import { clean } from '../../source/engines/input.js';

test.each([
  [
    'every letter key in Korean',
    'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ',
    'qwertyuiopasdfghjklzxcvbnm',
  ],
  ['shifted keys in Korean', 'ㅃㅉㄸㄲㅆㅒㅖ', 'qwertop'],
  ['letters joined into syllables', '여 역 값 왜 힣', 'du dur rkqt dho glg'],
  ['full-width forms', 'Ｕｄ　１２３', 'ud 123'],
  ['upper case', 'UDRQ', 'udrq'],
  ['spaces, a byte-order mark and CRLF', '\ufeff u \r\n', 'u'],
  ['nothing else', 'é中😀', 'é中😀'],
])('cleans %s', (_, typed, meant) => {
  expect(clean(typed)).toBe(meant);
});
