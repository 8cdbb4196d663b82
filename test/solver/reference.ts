// The rules once more, written plainly and sharing no code with the product, to check it against.
import type { Clue, GuessClue, Reply } from '../../source/engines/baseball.js';
import type { Random } from '../../source/engines/contract.js';

export function secretsOf(size: number): string[] {
  if (size === 0) return [''];
  return secretsOf(size - 1).flatMap((start) =>
    [...'123456789'].filter((digit) => !start.includes(digit)).map((digit) => start + digit),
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

export function keyOf(secret: string, guess: string): string {
  const { strikes, balls } = replyOf(secret, guess);
  return `${strikes}S${balls}B`;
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

export const fitting = (secrets: readonly string[], clues: readonly Clue[]): string[] =>
  secrets.filter((secret) => clues.every((clue) => agrees(secret, clue)));

/** Tries every one of `guesses` at every turn. Gives the least total over `secrets` that starts with `guess`. */
export function bruteForce(
  guesses: readonly string[],
): (secrets: readonly string[], guess: string) => number {
  const known = new Map<string, number>();

  function groupsOf(secrets: readonly string[], guess: string): string[][] {
    const groups: Record<string, string[]> = {};
    for (const secret of secrets.filter((each) => each !== guess)) {
      const key = keyOf(secret, guess);
      groups[key] = [...(groups[key] ?? []), secret];
    }
    return Object.values(groups);
  }

  const totalOf = (count: number, groups: readonly string[][]): number =>
    groups.reduce((total, group) => total + least(group), count);

  function least(secrets: readonly string[]): number {
    if (secrets.length <= 2) return 2 * secrets.length - 1;
    const total =
      known.get(secrets.join()) ??
      Math.min(
        ...guesses
          .map((guess) => groupsOf(secrets, guess))
          .filter((groups) => groups[0]?.length !== secrets.length)
          .map((groups) => totalOf(secrets.length, groups)),
      );
    known.set(secrets.join(), total);
    return total;
  }

  return (secrets, guess) => totalOf(secrets.length, groupsOf(secrets, guess));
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
