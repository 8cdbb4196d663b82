import { counted } from './format.js';

const en = {
  game: (number: number) => `Game ${number}`,
  working: 'Analysing…',
  possible: 'Possible answers',
  skill: (skill: string) => `skill ${skill}`,
  luck: (luck: number) => `luck ${luck}`,
  better: (guess: string, its: string, yours: string) =>
    `Better: ${guess} (${its} guesses to finish, not ${yours})`,
  contradicts: (clue: string) => `Contradicts ${clue}`,
  estimate: '~ marks an estimate.',
  verdicts: {
    none: 'There is too little play to judge.',
    flawless: 'Every guess was as good as the best we found.',
    lucky: 'Luck did much of the work this time.',
    unlucky: 'You reasoned well, and the replies were unkind.',
    sound: 'You reasoned well, with a little room to improve.',
    careless: 'Check each guess against your earlier clues to finish sooner.',
    loose: 'Split the possible answers more evenly to finish sooner.',
  },
  ace: (guesses: number) => `The Ace needs ${counted(guesses, 'guess', 'guesses')} for this secret.`,

  fall: (attempt: number, step: number) => `Attempt ${attempt}: fell at step ${step}`,
  unlucky: 'unlucky',
  slip: 'slip',
  falls: (unlucky: number, slips: number) =>
    `${counted(unlucky, 'unlucky fall')} · ${counted(slips, 'slip')}`,
  luckier: (percent: number) => `Luck: percentile ${percent} (higher is luckier)`,
  perfect: 'No slips: a perfect crossing.',
  noSlips: 'No slips, as far as you went.',
  slipped: 'A slip is a fall at a step that you had already seen.',
};

const ko: typeof en = {
  game: (number) => `${number}번째 게임`,
  working: '분석하는 중…',
  possible: '남은 후보',
  skill: (skill) => `실력 ${skill}`,
  luck: (luck) => `운 ${luck}`,
  better: (guess, its, yours) => `더 좋은 수: ${guess} (끝까지 평균 ${yours}회 → ${its}회)`,
  contradicts: (clue) => `앞선 단서와 모순: ${clue}`,
  estimate: '~ 표시는 추정치입니다.',
  verdicts: {
    none: '평가하기에는 시도가 너무 적습니다.',
    flawless: '모든 시도가 찾아낸 최선의 수만큼 좋았습니다.',
    lucky: '이번에는 운이 많이 따랐습니다.',
    unlucky: '추리는 좋았지만 운이 따르지 않았습니다.',
    sound: '조금 아쉬운 수는 있지만 좋은 추리였습니다.',
    careless: '입력하기 전에 앞선 단서와 맞춰 보면 더 빨리 끝낼 수 있습니다.',
    loose: '후보를 더 고르게 나누는 수를 고르면 더 빨리 끝낼 수 있습니다.',
  },
  ace: (guesses) => `에이스는 이 숫자를 ${guesses}번 만에 맞힙니다.`,

  fall: (attempt, step) => `${attempt}번째 시도: ${step}번째 칸에서 추락`,
  unlucky: '불운',
  slip: '실수',
  falls: (unlucky, slips) => `불운 ${unlucky}번 · 실수 ${slips}번`,
  luckier: (percent) => `운: 백분위 ${percent} (높을수록 행운)`,
  perfect: '실수 없이 완벽하게 건넜습니다.',
  noSlips: '간 데까지는 실수가 없었습니다.',
  slipped: '이미 본 칸에서 떨어지면 실수입니다.',
};

export const analysis = { en, ko };
