import { expect, test } from 'vitest';
import { groupClues, parseClue } from '../../source/solver/clue.js';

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
  ['123=낫싱', '123', 0, 0],
  ['123=Nothing.', '123', 0, 0],
  ['123=아웃!', '123', 0, 0],
  ['123=3아웃', '123', 0, 0],
  ['123=home run!', '123', 3, 0],
  ['123=1S 1B 1O', '123', 1, 1],
  ['1234=1스트라이크 1볼 2아웃', '1234', 1, 1],
  ['123=1스2볼', '123', 1, 2],
  ['123=1스트라이크 2볼'.normalize('NFD'), '123', 1, 2],
  ['123=1A2B', '123', 1, 2],
  ['123=1 bull 1 cow', '123', 1, 1],
  ['1234=2 cows and 1 bull', '1234', 1, 2],
  ['123=1B2C', '123', 1, 2],
  ['123=S1 B2', '123', 1, 2],
  ['123=1S-2B', '123', 1, 2],
  ['123 1 1', '123', 1, 1],
  ['123,0,2', '123', 0, 2],
  ['123\t1S 1B', '123', 1, 1],
  ['123 out', '123', 0, 0],
  ['123:1S1B', '123', 1, 1],
  ['1 2 3 : 1S', '123', 1, 0],
  ['123 -> 2b', '123', 0, 2],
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
  ['123 2 2', 'reply-impossible'],
  ['123 1', 'reply'],
  ['123=1s1a', 'reply'],
  ['123=1S 1B 2O', 'reply-outs'],
  ['1234=1S 1O', 'reply-outs'],
])('refuses %s', (text, reason) => {
  expect(parseClue(text)).toEqual({ ok: false, reason });
});

test.each([
  ['1234 = 1S2B 5678= out', ['1234 = 1S2B', '5678= out']],
  ['123 1 1 456 0 2', ['123 1 1', '456 0 2']],
  ['123:1S 1B - ４５６ 아웃', ['123:1S 1B', '-', '４５６ 아웃']],
])('the words of %s are grouped into clues', (line, clues) => {
  expect(groupClues(line.split(' '))).toEqual(clues);
});
