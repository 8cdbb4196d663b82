import { allowedDigits, type GuessClue } from '../engines/baseball.js';
import type { Random, Rules } from '../engines/contract.js';
import type { Level } from '../engines/versus.js';
import { aceTree } from './ace.js';
import { secretsLeft } from './candidates.js';
import { replyKey } from './moves.js';
import { pack, unpack } from './packed.js';
import type { Tree } from './strategy.js';
import { placeOrders } from './symmetry.js';
import { variantOf } from './variant.js';

/** How many of the latest clues the Rookie keeps in mind. */
const rookieMemory = 2;

function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items.length > 0 ? items[random(items.length)] : undefined;
  if (item === undefined) throw new RangeError('No secret fits the clues');
  return item;
}

/** The Rookie always finds the secret in the end, because it never repeats a guess. */
function rookieGuess(rules: Rules, clues: readonly GuessClue[], random: Random): string {
  const tried = new Set(clues.map(({ guess }) => pack(guess)));
  const untried = secretsLeft(variantOf(rules), clues.slice(-rookieMemory)).filter(
    (secret) => !tried.has(secret),
  );
  return unpack(pick(untried, random));
}

const reorder = (guess: string, places: readonly number[]): string[] =>
  places.map((place) => guess.charAt(place));

/** The renaming, one digit for one, that turns `planned` into `played`, if there is one. */
function renaming(planned: readonly string[], played: string): Map<string, string> | undefined {
  const names = new Map(planned.map((digit, index) => [digit, played.charAt(index)]));
  const agrees = planned.every((digit, index) => names.get(digit) === played.charAt(index));
  return agrees && new Set(names.values()).size === names.size ? names : undefined;
}

/**
 * The tree's next guess, with places reordered and digits renamed. The disguise is drawn afresh from all
 * that explain the guesses so far, which plays just like one drawn at the start and needs nothing stored.
 */
function aceGuess(rules: Rules, clues: readonly GuessClue[], random: Random): string | undefined {
  const plan: string[] = [];
  let node: Tree | undefined = aceTree(rules);
  for (const { reply } of clues) {
    plan.push(node.guess);
    node = node.replies[replyKey(reply)];
    if (!node) return undefined;
  }

  const played = clues.map(({ guess }) => guess).join('');
  const disguises = placeOrders(rules.size).flatMap((places) => {
    const planned = plan.flatMap((guess) => reorder(guess, places));
    const names = renaming(planned, played);
    return names ? [{ places, names }] : [];
  });
  if (disguises.length === 0) return undefined;

  const { places, names } = pick(disguises, random);
  const unplayed = [...allowedDigits(rules)].filter((digit) => !played.includes(digit));
  return reorder(node.guess, places)
    .map((digit) => names.get(digit) ?? unplayed.splice(random(unplayed.length), 1).join(''))
    .join('');
}

/** The computer's next guess, from its own clues alone, so that a game can go on after a restart. */
export function rivalGuess(level: Level, rules: Rules, clues: readonly GuessClue[], random: Random): string {
  if (level === 'rookie') return rookieGuess(rules, clues, random);
  // A game that was begun under an older strategy may have left the Ace's tree. It goes on as the Pro would.
  const planned = level === 'ace' ? aceGuess(rules, clues, random) : undefined;
  return planned ?? unpack(pick(secretsLeft(variantOf(rules), clues), random));
}
