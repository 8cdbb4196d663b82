import { expect, test } from 'vitest';
import { parseClue } from '../../source/solver/clue.js';

test.each([
  ['1234=0S1B', '1234', 0, 1],
  ['1234=1b', '1234', 0, 1],
  ['1234=3s', '1234', 3, 0],
  ['1234=1s2b', '1234', 1, 2],
  ['1234=2b1s', '1234', 1, 2],
  [' 1 2 3 4 = 1S 2B ', '1234', 1, 2],
  ['1234=1 strike, 2 balls', '1234', 1, 2],
  ['1234=OUT', '1234', 0, 0],
  ['1234=1스트라이크 2볼', '1234', 1, 2],
  ['1234=2볼 1스트라이크', '1234', 1, 2],
  ['1234=2볼', '1234', 0, 2],
  ['1234=아웃', '1234', 0, 0],
  ['123=정답입니다', '123', 3, 0],
  ['１２３４５＝１Ｓ　２ｂ', '12345', 1, 2],
  ['1234=1ㄴ2ㅠ', '1234', 1, 2],
  ['123=2S1B', '123', 2, 1],
])('reads %s', (text, guess, strikes, balls) => {
  expect(parseClue(text)).toEqual({ ok: true, value: { kind: 'guess', guess, reply: { strikes, balls } } });
});

test.each([
  ['1234', 'clue-form'],
  ['1234=1s=2b', 'clue-form'],
  ['=1s', 'guess-empty'],
  ['12=1s', 'digits'],
  ['123456=1s', 'digits'],
  ['1224=1s', 'guess-repeat'],
  ['1204=1s', 'guess-zero'],
  ['12a4=1s', 'guess-not-digits'],
  ['1234=', 'reply'],
  ['1234=12', 'reply'],
  ['1234=s', 'reply'],
  ['1234=1s1s', 'reply'],
  ['1234=-1s', 'reply'],
  ['1234=out1b', 'reply'],
  ['123=2s2b', 'reply-impossible'],
  ['123=10b', 'reply-impossible'],
])('refuses %s', (text, reason) => {
  expect(parseClue(text)).toEqual({ ok: false, reason });
});
