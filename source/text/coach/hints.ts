// The words of a hint, apart from its reasoning, which is in `reasons/`. Only the worker thread loads this file.
import type { GuessClue } from '../../engines/baseball.js';
import type { Suggestion } from '../../solver/coach/hint.js';
import { counted, grouped } from '../format.js';
import { object, polite, toward } from '../korean.js';
import { facts } from './facts.js';

const en = {
  chances: { sum: 'the Sum', reveal: 'the Reveal', updown: 'the Up & Down' },
  look: (names: readonly string[]) => `Look at ${facts.en.all(names)}.`,
  yourNotes: 'your notes',
  lookAtDigits: (digits: readonly number[]) => `Look at ${facts.en.digits(digits)} in your notes.`,
  lookAtPlace: (position: number) => `Look at the ${facts.en.place(position)} place in your notes.`,
  next: { why: 'h: why', mark: 'h: mark it', correct: 'h: correct it', more: 'h: more to deduce' },
  marked: (stated: string) => `Marked: ${stated}.`,

  doubt: (digit: number) => `Check what you marked for ${digit}.`,
  wrong: (digit: number, claim: string) => `Your mark for ${digit} is wrong. Your notes say that ${claim}.`,
  noneFits: 'But no number like that fits all the clues.',
  tooEarly: (digit: number, claim: string, example: string) =>
    `Your mark for ${digit} comes too early. Your notes say that ${claim}, but the clues do not say so yet: ${example} fits them all.`,
  erased: (digit: number) => `Your mark for ${digit} is erased.`,
  corrected: (digit: number) => `Your mark for ${digit} is corrected.`,

  opener: (guess: string) => `Try ${guess}. There is no clue yet, so all first guesses are equally good.`,
  suggest: ({ guess, remaining, worst }: Suggestion) =>
    `Try ${guess}: it may be the answer, and it cuts ${counted(remaining, 'possible answer')} to ${worst > 1 ? `${grouped(worst)} at most` : 'one'}.`,
  meaning: ({ guess, reply: { strikes, balls } }: GuessClue) =>
    `${guess} has ${counted(strikes, 'right digit')} in the right place and ${balls} in another, but does not say which.`,
  nothingLeft: 'Nothing more to deduce.',
  onlyOne: (guess: string) => `Try ${guess}: no other number fits every clue.`,
  solved: (answer: string) => `Type ${answer}. Your notes fill every place.`,
};

const ko: typeof en = {
  chances: { sum: '합계 찬스', reveal: '숫자 공개 찬스', updown: '업 & 다운 찬스' },
  look: (names) => `${object(facts.ko.all(names))} 살펴보세요.`,
  yourNotes: '메모',
  lookAtDigits: (digits) => `메모에서 ${facts.ko.digits(digits)}의 칸을 살펴보세요.`,
  lookAtPlace: (position) => `메모에서 ${facts.ko.place(position)} 자리를 살펴보세요.`,
  next: { why: 'h: 이유', mark: 'h: 메모에 표시', correct: 'h: 고치기', more: 'h: 더 추리하기' },
  marked: (stated) => `메모에 표시했습니다. ${polite(stated)}.`,

  doubt: (digit) => `메모에서 ${digit}의 표시를 다시 확인해 보세요.`,
  wrong: (digit, claim) => `${digit}의 표시가 틀렸습니다. 메모대로라면 ${polite(claim)}.`,
  noneFits: '하지만 그런 수 중에는 모든 단서에 맞는 것이 없습니다.',
  tooEarly: (digit, claim, example) =>
    `${digit}의 표시는 아직 이릅니다. 메모대로라면 ${claim}지만, ${example}도 모든 단서에 맞습니다.`,
  erased: (digit) => `메모에서 ${digit}의 표시를 지웠습니다.`,
  corrected: (digit) => `메모에서 ${digit}의 표시를 고쳤습니다.`,

  opener: (guess) => `${toward(guess)} 시작해 보세요. 아직 단서가 없으니 첫 수는 무엇이든 똑같습니다.`,
  suggest: ({ guess, remaining, worst }) =>
    `${object(guess)} 넣어 보세요. 답일 수도 있고, 아니더라도 후보 ${grouped(remaining)}개가 ${worst > 1 ? `${grouped(worst)}개 이하로` : '하나로'} 줄어듭니다.`,
  meaning: ({ guess, reply: { strikes, balls } }) =>
    `${guess}에는 자리까지 맞는 숫자가 ${strikes}개, 자리만 다른 숫자가 ${balls}개 있지만 어느 것인지는 아직 모릅니다.`,
  nothingLeft: '더 추리할 것은 없습니다.',
  onlyOne: (guess) => `${object(guess)} 넣어 보세요. 모든 단서에 맞는 수는 이것뿐입니다.`,
  solved: (answer) => `답은 ${answer}입니다. 메모에 모든 자리가 채워졌습니다.`,
};

export const hints = { en, ko };
