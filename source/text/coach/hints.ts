// The words of a hint, apart from its reasoning, which is in `reasons/`. Only the worker thread loads this file.
import type { GuessClue } from '../../engines/baseball.js';
import { counted, grouped } from '../format.js';
import { subject, toward } from '../korean.js';
import { facts } from './facts.js';

export type Suggestion = {
  readonly guess: string;
  readonly remaining: number;
  readonly worst: number;
  readonly mayWin: boolean;
};

const en = {
  chances: { sum: 'the Sum', reveal: 'the Reveal', updown: 'the Up & Down' },
  look: (names: readonly string[]) => `Look at ${facts.en.all(names)}.`,
  yourNotes: 'your notes',
  lookAtDigit: (digit: number) => `Look at ${digit} in your notes.`,
  lookAtPlace: (position: number) => `Look at the ${facts.en.place(position)} place in your notes.`,
  doubt: (digit: number) => `Check what you marked for ${digit}.`,
  claims: (claim: string) => `Your notes say that ${claim}.`,
  noneFits: 'But no number like that fits all the clues.',
  tooEarly: (example: string) => `But the clues do not say so yet: ${example} fits them all.`,
  again: { why: 'h: why', mark: 'h: mark it', erase: 'h: erase it' },
  marked: (stated: string) => `Marked: ${stated}.`,
  erased: (digit: number) => `The mark for ${digit} is erased.`,
  opener: (guess: string) =>
    `There is no clue to read yet. All first guesses are equally good: try ${guess}.`,
  meaning: ({ guess, reply: { strikes, balls } }: GuessClue) =>
    `${guess} has ${counted(strikes, 'right digit')} in the right place and ${balls > 0 ? balls : 'none'} in another, but does not say which.`,
  nothingLeft: 'Nothing more to deduce.',
  onlyOne: (guess: string) => `Only ${guess} fits every clue.`,
  suggest: ({ guess, remaining, worst, mayWin }: Suggestion) =>
    `Try ${guess}: it ${mayWin ? 'may' : 'cannot'} be the answer, ${mayWin ? 'and' : 'but'} it cuts ${counted(remaining, 'possible answer')} to ${worst > 1 ? `${grouped(worst)} at most` : 'one'}.`,
  solved: (answer: string) => `Your notes fill every place. Type ${answer}.`,
};

const ko: typeof en = {
  chances: { sum: '합계', reveal: '숫자 공개', updown: '업 & 다운' },
  look: (names) => `살펴볼 곳: ${names.join(', ')}.`,
  yourNotes: '메모',
  lookAtDigit: (digit) => `메모에서 숫자 ${digit}의 칸을 살펴보세요.`,
  lookAtPlace: (position) => `메모에서 ${facts.ko.place(position)} 자리를 살펴보세요.`,
  doubt: (digit) => `메모에서 ${digit}의 표시를 다시 확인해 보세요.`,
  claims: (claim) => `메모대로라면 ${claim}.`,
  noneFits: '하지만 그런 수 중에는 모든 단서에 맞는 것이 없습니다.',
  tooEarly: (example) => `하지만 아직은 알 수 없습니다. ${example}도 모든 단서에 맞습니다.`,
  again: { why: 'h: 이유', mark: 'h: 메모에 표시', erase: 'h: 지우기' },
  marked: (stated) => `메모에 표시했습니다. ${stated}.`,
  erased: (digit) => `메모에서 ${digit}의 표시를 지웠습니다.`,
  opener: (guess) => `아직 단서가 없습니다. 첫 수는 무엇이든 똑같으니 ${toward(guess)} 시작해 보세요.`,
  meaning: ({ guess, reply: { strikes, balls } }) =>
    `${guess}에는 자리까지 맞는 숫자가 ${strikes}개, 자리만 다른 숫자가 ${balls}개 있지만 어느 것인지는 모릅니다.`,
  nothingLeft: '더 추리할 것이 없습니다.',
  onlyOne: (guess) => `모든 단서에 맞는 수는 ${guess}뿐입니다.`,
  suggest: ({ guess, remaining, worst, mayWin }) =>
    `${subject(guess)} 좋습니다. ${mayWin ? '답일 수도 있고' : '답은 아니지만'}, 후보 ${grouped(remaining)}개를 ${worst > 1 ? `${grouped(worst)}개 이하로` : '하나로'} 줄여 줍니다.`,
  solved: (answer) => `메모에 모든 자리가 채워졌습니다. 답은 ${answer}입니다.`,
};

export const hints = { en, ko };
