import { expect, test } from 'vitest';
import { readLayout } from '../../../source/commands/solve/layout/read.js';
import { spellClue } from '../../../source/solver/clue.js';

/** The clues that were read, or the line that was not and why. */
function read(text: string): string {
  const game = readLayout(text.split('\n'));
  if (!game.ok) return `${game.reason.line.number ?? game.reason.line.text} ${game.reason.reason}`;
  return game.value.clues.map(({ clue }) => spellClue(clue)).join(' ');
}

test.each([
  '1. 514 1S 0B\n2. 258 0S 3B',
  '1. 514 1S\n1. 258 3B',
  '1) 514: 1S0B\n2) 258: 0S3B',
  '(1) 514 - 1S\n(2) 258 - 3B',
  '① 514 → 1S\n② 258 → 3B',
  '1 514: 1S 0B\n2 258: 0S 3B',
  '1,514,1,0\n2,258,0,3',
  '1: 5 1 4 1S 0B\n2: 2 5 8 0S 3B',
  '- 514 (1S 0B)\n* 258 (0S 3B)',
  '> **514** 1S\n> `258` 3B',
  'Guess 1: 514 -> 1 strike\nGuess 2: 258 -> 3 balls',
  'Guess: 514, Strikes: 1, Balls: 0\nGuess: 258, Strikes: 0, Balls: 3',
  'guess=514 strikes=1 balls=0\nguess=258 strikes=0 balls=3',
  '1회 514 1스트라이크\n2회 258 3볼',
  '1번째 시도: 514 1스 0볼\n2번째 시도: 258 0스 3볼',
  '숫자를 입력해주세요 : 514\n1스트라이크\n숫자를 입력해주세요 : 258\n3볼',
  'Guess: 514\nResult: 1S 0B\n\nGuess: 258\nResult: 0S 3B',
  '514\n1 0\n258\n0 3',
  '2\n514\n1S\n258\n3B',
  '5 1 4 1 strike\n2 5 8 3 balls',
  '5-1-4  1 0\n2-5-8  0 3',
  '514 ●··\n258 ○○○',
  '  1   5 1 4   1S 0B  ●\n  2 → 2 5 8   0S 3B  ○○○',
  '│   1   5 1 4   1S 0B  ●     │\n│   2   2 5 8   0S 3B  ○○○   │',
  '#1 514 1S 0B\n1 strike, 0 balls\n#2 258 0S 3B\n0스트라이크 3볼',
  '514\n#1 514 1S 0B\n258\n#2 258 0S 3B',
  '#1 514 1S 0B\nPro #1 216 0S 2B\n#2 258 0S 3B\nPro #2 462 0S 1B',
  '514 1S 0B (1 strike)\n258 3B # close\n// the end',
  '```\n\u001b[1m514\u001b[22m 1S\n258\u00a03B\u200b\n```',
  '５１４　１Ｓ\n２５８　３Ｂ',
  'Clues:\n514=1S0B 258=0S3B',
  '## 문제 1\n514 1S, 258 3B',
  '514 1 0 258 0 3',
  '"514","1S 0B"\n"258","0S 3B"',
  '514;1;0\n258;0;3',
  'guess,strikes,balls\n514,1,0\n258,0,3',
  'Guess,Balls,Strikes\n514,0,1\n258,3,0',
  'balls;strikes;guess\n0;1;514\n3;0;258\n;;',
  'guess\tB\tC\n514\t1\t0\n258\t0\t3',
  'Guess B S\n514 0 1\n258 3 0',
  'Guess   Ball  Strike\n5 1 4   0     1\n2 5 8   3     0',
  'Guess Result\n514 1S 0B\n258 0S 3B',
  'My game, 2026-03-02\n\n"Try","Guess","Result","Note"\n1,"514","1S, 0B",\n2,"258","0S, 3B","so close, 123"',
  'guess,seconds,B,S\n514,12,0,1\n258,140,3,0',
  ',guess,S,B\n0,514,1.0,0.0\n1,258,0.0,3.0',
  '| # | 숫자 | 볼 | 스트라이크 | 아웃 |\n|---|:-:|---|---|---|\n| 1 | 514 | 0 | 1 | 2 |\n| 2 | 258 | 3 | 0 | 0 |',
  '+-----+----+\n| 514 | 1S |\n| 258 | 3B |\n+-----+----+',
  '[(514, 1, 0), (258, 0, 3)]',
  "[['514', 1, 0],\n ['258', 0, 3]]",
  '[\n  [\n    514,\n    1,\n    0\n  ],\n  [258, 0, 3]\n]',
  '[514, 1, 0]\n[258, 0, 3]',
  '[[[5, 1, 4], 1, 0], [[2, 5, 8], 0, 3]]',
  '[["514", "1S0B"], ["258", "0S3B"]]',
  '["514=1S0B", "258=0S3B"]',
  '[{"guess": "514", "balls": 0, "strikes": 1}, {"strikes": 0, "balls": 3, "guess": 258}]',
  '{"guess": "514", "reply": {"strikes": 1, "balls": 0}}\n{"guess": "258", "reply": "3B"}',
  '{"puzzles": [{"level": "easy", "clues": ["514=1S0B", "258=0S3B"], "answer": "582"}]}',
  '#1 514 1S 0B\n  Possible answers: 504 -> 90\n  skill 100 · luck 50 · opener\n#2 258 0S 3B',
  'Number baseball · 3 digits · race\n#1 514 1S 0B\n#2 258 0S 3B\nMina won\n  The digits add up to 6\n  123 3S 0B',
  '  514 1S 0B · 남은 후보: 504 -> 90\n  258 0S 3B · 남은 후보: 90 -> 1',
])('reads %j', (text) => {
  expect(read(text)).toBe('514=1S0B 258=0S3B');
});

test.each([
  ['{"514": "1S"}', '514=1S0B'],
  ['1. 0 1 4   1S 0B', '014=1S0B'],
  ['1 2 3 4 1S 0B', '1234=1S0B'],
  ['1 2 3 4 = 1S', '1234=1S0B'],
  ['1,234=1S', '1234=1S0B'],
  ['  3   4 5 6   0S 0B  × Out', '456=0S0B'],
  ['The digits add up to 22\n2번째 숫자는 0입니다', 'sum=22 reveal:2=0'],
  ['The 1st digit is above 5\nUP\n  ◆   다섯째는 0보다 큽니다 (UP)', 'updown:1:5=up updown:5:0=up'],
  ['Position 1 against 5:\nDOWN\n2번째 숫자와 3 비교: UP', 'updown:1:5=down updown:2:3=up'],
])('reads %j as %s', (text, clues) => {
  expect(read(text)).toBe(clues);
});

test.each([
  ['514 1S\nAll the digits are odd\n258 3B', '2 clue-form'],
  ['682: one number is right and well placed', '1 reply'],
  ['514 1S\n258', '2 no-reply'],
  ['514\n258\n3B', '1 no-reply'],
  ['514\n1스트라이크\n2볼', '3 other-reply'],
  ['514\n1X', '2 reply'],
  ['#1 514 1S 0B\n0 strikes, 1 ball', '2 other-reply'],
  ['514 1S 0B ○', '1 reply'],
  ['첫째 숫자는 5보다 큽니다\nDOWN', '2 other-reply'],
  ['5 1 4 2 0\n2 5 8 0 3', '1 no-reply'],
  ['3\n514 1 0\n258 0 3', '1 count'],
  ['Mina: 514 1S\nJun: 258 3B', '1 guess-not-digits'],
  ['player,guess,S,B\nmina,514,1,0', '1 clue-form'],
  ['guess,B,S\n514,0\n258,3,0', '2 clue-form'],
  ['guess,B,S\n514 0 1 2', '2 clue-form'],
  ['guess,S,B\n514,1,', '2 reply'],
  ['guess,S,B\n#N/A,1,0\n258,0,3', '2 guess-not-digits'],
  ['682 is all wrong\nguess,S,B\n514,1,0', '1 reply'],
  ['[[514, 1, 0], [258, 0]]', '1 reply'],
  ['[\n[514, 1, 0],\n[258, 0]\n]', '258\t0 reply'],
  ['#1 514 1S 0B\n#2 258 0S 3B\n#1 123 0S 1B', '3 other-game'],
  ['  1.  5 1 4   1S 0B\n      2 5 8   0S 3B\n  2.  1 2 3   0S 1B', '3 other-game'],
  ['Number baseball · 3 digits\nPlayer 1 #1 145 0S 2B\nPlayer 2 #1 167 1S 0B', '3 other-game'],
  ['Game 1\n514 1S\nGame 2\n258 3B', '4 other-game'],
  ['{"puzzles": [{"clues": ["514=1S0B"]}, {"clues": ["258=0S3B"]}]}', '1 other-game'],
  ['Number baseball · 3 digits\n#1 514 1S 0B\n#2 258 0S 3', '3 reply'],
  ['Number baseball · 3 digits\n#1 514 1S 0B\n258 0S 3X', '3 reply'],
  ['Number baseball · 3 digits\n#1 514 1S 0B\n682: one number is right.', '3 reply'],
  [
    'Strikeball · Number baseball · 3 digits\nWon · 2 attempts\n○○·\n●●●\nstrikeball play QQTBRSF',
    '1 no-clue',
  ],
])('names the line of %j', (text, fault) => {
  expect(read(text)).toBe(fault);
});
