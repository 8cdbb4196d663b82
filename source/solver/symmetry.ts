import { digitAt, type Packed, withDigit } from './packed.js';
import type { Variant } from './variant.js';

/** Moves what is at place `p` to `places[p]`, and turns digit `d` into `digits[d]`. Replies don't change. */
type Relabelling = { readonly places: readonly number[]; readonly digits: readonly number[] };

const sameDigits: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

const ordersBySize = new Map<number, readonly (readonly number[])[]>([[0, [[]]]]);

/** Every order of `size` places, the unchanged one first. */
export function placeOrders(size: number): readonly (readonly number[])[] {
  const last = size - 1;
  const orders =
    ordersBySize.get(size) ??
    placeOrders(last).flatMap((order) =>
      Array.from({ length: size }, (_, back) => order.toSpliced(last - back, 0, last)),
    );
  ordersBySize.set(size, orders);
  return orders;
}

function relabel(packed: Packed, { places, digits }: Relabelling): Packed {
  let image = 0;
  for (let place = 0; place < places.length; place++) {
    image = withDigit(image, places[place] ?? 0, digits[digitAt(packed, place)] ?? 0);
  }
  return image;
}

/** For each digit, how many of the secrets have it at each place. */
function profilesOf(size: number, secrets: readonly Packed[]): number[][] {
  const profiles = sameDigits.map(() => new Array<number>(size).fill(0));
  for (const secret of secrets) {
    for (let place = 0; place < size; place++) {
      const profile = profiles[digitAt(secret, place)] ?? [];
      profile[place] = (profile[place] ?? 0) + 1;
    }
  }
  return profiles;
}

/** Relabellings that might map the secrets onto themselves, because they keep every digit's profile. */
function* likelySymmetries(
  { size, digits: used }: Variant,
  secrets: readonly Packed[],
): Generator<Relabelling> {
  const profiles = profilesOf(size, secrets);
  const canBecome = (from: number, to: number, places: readonly number[]): boolean =>
    places.every((moved, place) => profiles[from]?.[place] === profiles[to]?.[moved]);
  const [unmoved = [], ...orders] = placeOrders(size);

  for (const from of used) {
    const to = sameDigits.find((digit) => digit > from && canBecome(from, digit, unmoved));
    if (to !== undefined) yield { places: unmoved, digits: sameDigits.with(from, to).with(to, from) };
  }

  for (const places of orders) {
    // A digit that the game doesn't use stays as it is.
    const digits = sameDigits.filter((digit) => !used.includes(digit));
    while (digits.length < sameDigits.length) {
      const to = sameDigits.find(
        (digit) => !digits.includes(digit) && canBecome(digits.length, digit, places),
      );
      if (to === undefined) break;
      digits.push(to);
    }
    if (digits.length === sameDigits.length) yield { places, digits };
  }
}

/** The relabellings that leave the digits alone. Only they leave the answers of chances as they were. */
const placeSymmetries = ({ size }: Variant): Relabelling[] =>
  placeOrders(size)
    .slice(1)
    .map((places) => ({ places, digits: sameDigits }));

/**
 * The guesses worth comparing: those that no symmetry of the secrets turns into a lower guess, which
 * would be exactly as good. Each symmetry is checked against the secrets, so it holds whatever the clues
 * were, and one that is missed costs only time.
 */
export function distinctGuesses(variant: Variant, secrets: readonly Packed[], points = 0): readonly Packed[] {
  const members = new Set(secrets);
  let guesses = variant.secrets;
  for (const symmetry of points > 0 ? placeSymmetries(variant) : likelySymmetries(variant, secrets)) {
    const holdsFor = (secret: Packed): boolean => members.has(relabel(secret, symmetry));
    const isLowest = (guess: Packed): boolean => relabel(guess, symmetry) >= guess;
    // The secrets are not checked if they are the longer list and this symmetry would remove no guess anyway.
    if (guesses.length < secrets.length && guesses.every(isLowest)) continue;
    if (secrets.every(holdsFor)) guesses = guesses.filter(isLowest);
  }
  return guesses;
}
