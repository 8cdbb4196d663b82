// The rules once more, written plainly and sharing no code with the product, to check it against.
import type { Clue, GuessClue, Reply } from '../../source/engines/baseball.js';
import type { Random } from '../../source/engines/contract.js';

export function secretsOf(size: number, digits = '123456789'): string[] {
  if (size === 0) return [''];
  return secretsOf(size - 1, digits).flatMap((start) =>
    [...digits].filter((digit) => !start.includes(digit)).map((digit) => start + digit),
  );
}

export function replyOf(secret: string, guess: string): Reply {
  const reply = { strikes: 0, balls: 0 };
  for (let here = 0; here < guess.length; here++) {
    for (let there = 0; there < secret.length; there++) {
      if (guess[here] === secret[there]) reply[here === there ? 'strikes' : 'balls']++;
    }
  }
  return reply;
}

const counts = [0, 1, 2, 3, 4, 5];
const replyKeys = counts.map((strikes) => counts.map((balls) => `${strikes}S${balls}B`));

export function keyOf(secret: string, guess: string): string {
  const { strikes, balls } = replyOf(secret, guess);
  return replyKeys[strikes]?.[balls] ?? '';
}

export const clueOf = (secret: string, guess: string): GuessClue => ({
  kind: 'guess',
  guess,
  reply: replyOf(secret, guess),
});

export const cluesFor = (secret: string, ...guesses: string[]): GuessClue[] =>
  guesses.map((guess) => clueOf(secret, guess));

export function agrees(secret: string, clue: Clue): boolean {
  if (clue.kind === 'guess')
    return keyOf(secret, clue.guess) === `${clue.reply.strikes}S${clue.reply.balls}B`;
  if (clue.kind === 'sum') return [...secret].reduce((sum, digit) => sum + Number(digit), 0) === clue.sum;
  const digit = Number(secret[clue.position - 1]);
  if (clue.kind === 'reveal') return digit === clue.digit;
  return { UP: digit > clue.number, DOWN: digit < clue.number, SAME: digit === clue.number }[clue.answer];
}

/** What `secret` answers to a guess or a chance, keyed as in a strategy. */
export function answerOf(secret: string, move: string): string {
  if (priceOf(move) === 0) return keyOf(secret, move);
  const [kind, position, number] = move.split(':');
  const digit = Number(secret[Number(position) - 1]);
  if (kind === 'sum') return String([...secret].reduce((sum, each) => sum + Number(each), 0));
  if (kind === 'reveal') return String(digit);
  return digit === Number(number) ? 'SAME' : digit > Number(number) ? 'UP' : 'DOWN';
}

export const priceOf = (move: string): number => (move < 'a' ? 0 : move.startsWith('reveal') ? 2 : 1);

export const fitting = (secrets: readonly string[], clues: readonly Clue[]): string[] =>
  secrets.filter((secret) => clues.every((clue) => agrees(secret, clue)));

/** Tries every one of `moves` at every turn. Gives the least total over `secrets` that starts with `move`. */
export function bruteForce(
  moves: readonly string[],
): (secrets: readonly string[], move: string, points?: number) => number {
  const known = new Map<string, number>();

  function groupsOf(secrets: readonly string[], move: string): string[][] {
    const groups = new Map<string, string[]>();
    for (const secret of secrets.filter((each) => each !== move)) {
      const key = answerOf(secret, move);
      groups.set(key, [...(groups.get(key) ?? []), secret]);
    }
    return [...groups.values()];
  }

  const totalOf = (count: number, move: string, groups: readonly string[][], points: number): number =>
    groups.reduce(
      (total, group) => total + least(group, points - priceOf(move)),
      priceOf(move) === 0 ? count : 0,
    );

  function least(secrets: readonly string[], points: number): number {
    if (secrets.length <= (points > 0 ? 1 : 2)) return 2 * secrets.length - 1;
    const key = `${points} ${secrets}`;
    const total =
      known.get(key) ??
      Math.min(
        ...moves
          .filter((move) => priceOf(move) <= points)
          .map((move) => {
            const groups = groupsOf(secrets, move);
            return groups[0]?.length === secrets.length
              ? Infinity
              : totalOf(secrets.length, move, groups, points);
          }),
      );
    known.set(key, total);
    return total;
  }

  return (secrets, move, points = 0) => totalOf(secrets.length, move, groupsOf(secrets, move), points);
}

export function seeded(seed: number): Random {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export const anyOf = <Item>(items: readonly Item[], random: Random): Item =>
  items[random(items.length)] as Item;
