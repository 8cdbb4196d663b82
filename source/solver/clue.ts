import { type GuessClue, parseSecret, type Reply } from '../engines/baseball.js';
import { accept, type Refusal, type Result, refuse } from '../engines/contract.js';
import { latinKeys } from '../engines/input.js';

export type ClueRefusal = Refusal | 'clue-form' | 'reply' | 'reply-impossible';

// Korean words are matched by the keys that type them, so that `1ㄴ2ㅠ` reads as `1s2b` by the same rule.
const anyOf = (...words: string[]): string => `(?:${words.map(latinKeys).join('|')})`;

function parseReply(text: string, size: number): Reply | undefined {
  const typed = text.replace(/[\s,]/g, '');
  const match = (pattern: string): RegExpExecArray | null => new RegExp(`^${pattern}$`).exec(typed);
  if (match(anyOf('out', '아웃'))) return { strikes: 0, balls: 0 };
  if (match(anyOf('정답입니다', '정답'))) return { strikes: size, balls: 0 };

  const strikes = `(?:(?<strikes>\\d+)${anyOf('s', 'strike', 'strikes', '스트라이크')})`;
  const balls = `(?:(?<balls>\\d+)${anyOf('b', 'ball', 'balls', '볼')})`;
  const counts = (match(`${strikes}${balls}?`) ?? match(`${balls}${strikes}?`))?.groups;
  return counts && { strikes: Number(counts.strikes ?? 0), balls: Number(counts.balls ?? 0) };
}

/** A guess and its reply from a game played elsewhere, such as `1234=1S2B`, `1234=2볼` or `1234=out`. */
export function parseClue(text: string): Result<GuessClue, ClueRefusal> {
  const [left = '', right, ...more] = latinKeys(text).split('=');
  if (right === undefined || more.length > 0) return refuse('clue-form');
  const guess = parseSecret(left);
  if (!guess.ok) return guess;
  const reply = parseReply(right, guess.value.length);
  if (!reply) return refuse('reply');
  if (reply.strikes + reply.balls > guess.value.length) return refuse('reply-impossible');
  return accept({ kind: 'guess', guess: guess.value, reply });
}
