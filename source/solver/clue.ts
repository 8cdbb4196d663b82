// Clues from games played elsewhere, in the ways that people write them down.

import { type ChanceClue, type Clue, parseSecret, type Reply } from '../engines/baseball.js';
import { accept, type Refusal, type Result, type RuleOptions, refuse } from '../engines/contract.js';
import { clean } from '../engines/input.js';
import { moveOf, replyKey, spellMove, updownAnswers } from './moves.js';

export type ClueRefusal = Refusal | 'clue-form' | 'chance-form' | 'reply' | 'reply-impossible' | 'reply-outs';

type Counts = { strikes?: number; balls?: number; outs?: number };

/** Korean is matched by the keys that type it, so `1ㄴ2ㅠ` reads as `1s2b`. macOS gives it decomposed. */
const keysOf = (text: string): string => clean(text.normalize('NFC'));
const spellings = (list: string): string[] => list.split(' ').map(keysOf);

const nothing = spellings('out o nothing none miss 아웃 낫싱 나싱 낫띵');
const solved = spellings('correct homerun 정답 정답입니다 홈런');
const units = [
  ['strikes', spellings('s strike strikes a bull bulls 스트라이크 스트 스 ㅅ')],
  ['balls', spellings('b ball balls c cow cows 볼 ㅂ')],
  ['outs', spellings('o out outs 아웃 아')],
] as const;

/** `1S 2B`, `S1 B2` or a bare `1 2`, with each unit at most once. */
function parseCounts(text: string): Counts | undefined {
  const bare = /^(\d)[\s,/:-]+(\d)(?:[\s,/:-]+(\d))?$/.exec(text);
  const typed = bare
    ? `${bare[1]}s${bare[2]}b${bare[3] ? `${bare[3]}o` : ''}`
    : text.replace(/\band\b|[\s,/:]|(?<=[a-z]\s*)-/g, '');
  if (!/^(\d+[a-z]+)+$|^([a-z]+\d+)+$/.test(typed)) return undefined;

  const numbers = typed.match(/\d+/g) ?? [];
  const names: string[] = typed.match(/[a-z]+/g) ?? [];
  const counts: Counts = {};
  for (const [index, name] of names.entries()) {
    // In 1B2C the B stands for bulls.
    const meant = name === 'b' && names.includes('c') ? 'bulls' : name;
    const [unit] = units.find(([, known]) => known.includes(meant)) ?? [];
    if (!unit || unit in counts) return undefined;
    counts[unit] = Number(numbers[index]);
  }
  return counts;
}

function parseReply(text: string, size: number): Result<Reply, ClueRefusal> {
  const said = text.replace(/[\s!.~]+$/, '').trim();
  const word = said.replace(/\s/g, '');
  if (nothing.includes(word)) return accept({ strikes: 0, balls: 0 });
  if (solved.includes(word)) return accept({ strikes: size, balls: 0 });

  const counts = parseCounts(said);
  if (!counts) return refuse('reply');
  const { strikes = 0, balls = 0, outs } = counts;
  if (strikes + balls > size) return refuse('reply-impossible');
  if (outs !== undefined && strikes + balls + outs !== size) return refuse('reply-outs');
  return accept({ strikes, balls });
}

const chanceName = /^(sum|reveal|updown)/;

function parseChance(text: string): ChanceClue | undefined {
  const [, sum] = /^sum=(\d{1,3})$/.exec(text) ?? [];
  if (sum) return { kind: 'sum', sum: Number(sum) };
  const [, shown, digit] = /^reveal:([1-5])=(\d)$/.exec(text) ?? [];
  if (shown) return { kind: 'reveal', position: Number(shown), digit: Number(digit) };
  const [, position, number, said] = /^updown:([1-5]):(\d)=(\w+)$/.exec(text) ?? [];
  const answer = updownAnswers.find((each) => each.toLowerCase() === said);
  return answer && { kind: 'updown', position: Number(position), number: Number(number), answer };
}

/** A guess and its reply, such as `1234=1S2B`, `1234: 2볼` or `1234 1 2`, or a chance and its answer. */
export function parseClue(text: string, options: RuleOptions = {}): Result<Clue, ClueRefusal> {
  const typed = keysOf(text);
  if (chanceName.test(typed)) {
    const chance = parseChance(typed.replace(/\s*([:=])\s*/g, '$1'));
    return chance ? accept(chance) : refuse('chance-form');
  }
  const parts =
    /^([^=]*)=>?([^=]*)$/.exec(typed) ??
    /^(\d{3,})(?!\d)[\s,]*(?:->|[:→-])?([^=]+)$/.exec(typed) ??
    /^([^=:→]*)(?:->|[:→])([^=]*)$/.exec(typed);
  if (!parts) return refuse('clue-form');
  const [, left = '', right = ''] = parts;
  const guess = parseSecret(left, options);
  if (!guess.ok) return guess;
  const reply = parseReply(right, guess.value.length);
  return reply.ok ? accept({ kind: 'guess', guess: guess.value, reply: reply.value }) : reply;
}

function answerOf(clue: Clue): string | number {
  if (clue.kind === 'guess') return replyKey(clue.reply);
  if (clue.kind === 'sum') return clue.sum;
  return clue.kind === 'reveal' ? clue.digit : clue.answer.toLowerCase();
}

/** The inverse of `parseClue`. */
export const spellClue = (clue: Clue): string => `${spellMove(moveOf(clue))}=${answerOf(clue)}`;

/** A shell hands over an unquoted `1234 = 1S 2B` as four words. This joins each clue's again; `-` stays apart. */
export function groupClues(words: readonly string[]): string[] {
  const clues: string[] = [];
  for (const word of words) {
    const typed = keysOf(word);
    const looksNew = chanceName.test(typed) || /^(-$|\d{3}|[^=]+=|[\d\s,]{5,}:)/.test(typed);
    const begins = clues.length === 0 || clues.at(-1) === '-' || looksNew;
    clues.push(begins ? word : `${clues.pop()} ${word}`);
  }
  return clues;
}
