import type { ChanceClue, Reply } from '../engines/baseball.js';
import type { Rules } from '../engines/contract.js';
import { counted, grouped } from './format.js';

type UpdownClue = Extract<ChanceClue, { kind: 'updown' }>;

const en = {
  correct: 'Correct!',
  out: 'Out',
  reply: ({ strikes, balls }: Reply) => `${counted(strikes, 'strike')}, ${counted(balls, 'ball')}`,
  reveal: (position: number, digit: number) => `The digit at position ${position} is ${digit}`,
  /** The brief form fits a row of the narrowest board. */
  compared: ({ position, number, answer }: UpdownClue, isBrief = false): string =>
    `${isBrief ? '' : 'The '}${en.places[position - 1]} digit is ${{ UP: 'above ', DOWN: 'below ', SAME: '' }[answer]}${number}`,
  sum: (sum: number) => `The digits add up to ${sum}`,

  prompt: ({ size, zero }: Rules) => `Type ${size} different digits, ${zero ? 0 : 1} to 9`,
  pointsLeft: (points: number) => counted(points, 'point'),
  legend: {
    strike: { name: 'Strike', meaning: 'right digit and place' },
    ball: { name: 'Ball', meaning: 'right digit, elsewhere' },
    out: { name: 'Out', meaning: 'no digit is right' },
    chance: { name: 'Chance', meaning: 'a clue that you buy' },
  },
  moreActions: 'More actions',
  guesses: 'Guesses',
  twice: (digit: string) => `${digit} is there twice`,
  tried: (attempt: number) => `Same as guess ${attempt}`,
  points: 'Chance points',
  remaining: (count: number) => `${grouped(count)} possible`,
  notes: 'Notes',
  places: ['1st', '2nd', '3rd', '4th', '5th'],
  marks: { notHere: 'not here', somewhere: 'somewhere', here: 'here' },
  noting:
    'A digit rules it out · +5: 5 is in the secret · 2 5: mark position 2, digit 5 · z: undo · back: done',
  you: 'You',
  seeksTheirs: 'guessing their secret',
  seeksYours: (secret: string) => `guessing your ${secret}`,
  rivalLeft: (count: number) =>
    count === 1 ? 'They are down to one!' : `They are down to ${grouped(count)}`,
  yours: (secret: string) => `Your secret: ${secret}`,
  whatNext: 'What would you like to do?',
  giveUp: 'Give up',
  sure: 'Give up and see the secret?',
  keepPlaying: 'Keep playing',

  chance: 'Chance',
  whichChance: (points: number) => `Which chance? You have ${counted(points, 'point')}.`,
  chances: { reveal: 'Reveal', updown: 'Up & Down', sum: 'Sum' },
  aboutChance: {
    reveal: "Shows one position's digit.",
    updown: 'Is a digit above your number?',
    sum: 'Adds up all the digits.',
  },
  cost: (points: number) => counted(points, 'pt'),
  fiveOnly: '5 digits only',
  tooDear: 'not enough',
  whichPosition: (size: number) => `Which position? (1 to ${size})`,
  whichNumber: (position: number, _: Rules) => `Position ${position} against which number?`,

  secretWas: (secret: string) => `The secret was ${secret}`,
  gaveUp: 'You gave up',
  versusEnd: { won: 'You win!', lost: 'The computer wins', drawn: 'A draw' },
};

const ko: typeof en = {
  correct: '정답입니다',
  out: '아웃',
  reply: ({ strikes, balls }) => `${strikes}스트라이크 ${balls}볼`,
  reveal: (position, digit) => `${position}번째 숫자는 ${digit}입니다`,
  compared: ({ position, number, answer }, isBrief) =>
    `${ko.places[position - 1]}${isBrief ? '' : ' 숫자'}는 ${number}${{ UP: '보다 큽니다', DOWN: '보다 작습니다', SAME: '입니다' }[answer]}`,
  sum: (sum) => `모든 번호의 합은 ${sum}입니다`,

  prompt: ({ size, zero }) => `서로 다른 숫자 ${size}개(${zero ? 0 : 1}~9)를 입력하세요`,
  pointsLeft: (points) => `${points}점`,
  legend: {
    strike: { name: '스트라이크', meaning: '숫자와 자리가 맞음' },
    ball: { name: '볼', meaning: '숫자만 맞음' },
    out: { name: '아웃', meaning: '맞는 숫자가 없음' },
    chance: { name: '찬스', meaning: '점수로 사는 단서' },
  },
  moreActions: '다른 기능 보기',
  guesses: '시도',
  twice: (digit) => `같은 숫자가 있습니다: ${digit}`,
  tried: (attempt) => `${attempt}번째 시도와 같습니다`,
  points: '찬스 점수',
  remaining: (count) => `후보 ${grouped(count)}개`,
  notes: '메모',
  places: ['첫째', '둘째', '셋째', '넷째', '다섯째'],
  marks: { notHere: '아님', somewhere: '어딘가 있음', here: '이 자리' },
  noting:
    '숫자 하나: 그 숫자 제외 · +5: 5는 정답에 있음 · 2 5: 둘째 자리 5에 표시 · z: 되돌리기 · back: 마치기',
  you: '나',
  seeksTheirs: '상대 숫자 맞히기',
  seeksYours: (secret) => `내 숫자 ${secret} 맞히기`,
  rivalLeft: (count) => (count === 1 ? '상대 후보는 하나뿐!' : `상대 후보 ${grouped(count)}개`),
  yours: (secret) => `내 숫자: ${secret}`,
  whatNext: '무엇을 할까요?',
  giveUp: '포기',
  sure: '포기하고 답을 볼까요?',
  keepPlaying: '계속하기',

  chance: '찬스',
  whichChance: (points) => `어떤 찬스를 쓸까요? (남은 점수 ${points})`,
  chances: { reveal: '숫자 공개', updown: '업 & 다운', sum: '합계' },
  aboutChance: {
    reveal: '한 자리의 숫자를 알려 줍니다.',
    updown: '고른 수보다 큰지 알려 줍니다.',
    sum: '모든 숫자를 더해 줍니다.',
  },
  cost: (points) => `${points}점`,
  fiveOnly: '5자리 전용',
  tooDear: '점수 부족',
  whichPosition: (size) => `몇 번째 자리인가요? (1~${size})`,
  whichNumber: (position, { zero }) => `${position}번째 숫자와 비교할 수는? (${zero ? 0 : 1}~9)`,

  secretWas: (secret) => `숨은 숫자: ${secret}`,
  gaveUp: '포기했습니다',
  versusEnd: { won: '이겼습니다!', lost: '컴퓨터가 이겼습니다', drawn: '비겼습니다' },
};

export const baseball = { en, ko };
