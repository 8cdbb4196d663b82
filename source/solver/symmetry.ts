import { allCodes, type Code, digitAt, withDigit } from './codes.js';

/** Moves what is at place `p` to `places[p]`, and turns digit `d` into `digits[d]`. Replies don't change. */
type Relabelling = { readonly places: readonly number[]; readonly digits: readonly number[] };

// With 0 at the front, so that a digit is its own index.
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

function relabel(code: Code, { places, digits }: Relabelling): Code {
  let image = 0;
  for (let place = 0; place < places.length; place++) {
    image = withDigit(image, places[place] ?? 0, digits[digitAt(code, place)] ?? 0);
  }
  return image;
}

/** For each digit, how many of the secrets have it at each place. */
function profilesOf(size: number, secrets: readonly Code[]): number[][] {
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
function* likelySymmetries(size: number, secrets: readonly Code[]): Generator<Relabelling> {
  const profiles = profilesOf(size, secrets);
  const canBecome = (from: number, to: number, places: readonly number[]): boolean =>
    places.every((moved, place) => profiles[from]?.[place] === profiles[to]?.[moved]);
  const [unmoved = [], ...orders] = placeOrders(size);

  for (const from of sameDigits.slice(1)) {
    const to = sameDigits.find((digit) => digit > from && canBecome(from, digit, unmoved));
    if (to) yield { places: unmoved, digits: sameDigits.with(from, to).with(to, from) };
  }

  for (const places of orders) {
    const digits = [0];
    while (digits.length < sameDigits.length) {
      const to = sameDigits.find(
        (digit) => !digits.includes(digit) && canBecome(digits.length, digit, places),
      );
      if (!to) break;
      digits.push(to);
    }
    if (digits.length === sameDigits.length) yield { places, digits };
  }
}

/**
 * The guesses worth comparing: those that no symmetry of the secrets turns into a lower guess, which
 * would be exactly as good. Each symmetry is checked against the secrets, so it holds whatever the clues
 * were, and one that is missed costs only time.
 */
export function distinctGuesses(size: number, secrets: readonly Code[]): readonly Code[] {
  const members = new Set(secrets);
  let guesses = allCodes(size);
  for (const symmetry of likelySymmetries(size, secrets)) {
    const kept = guesses.filter((guess) => relabel(guess, symmetry) >= guess);
    const helps = kept.length < guesses.length;
    if (helps && secrets.every((secret) => members.has(relabel(secret, symmetry)))) guesses = kept;
  }
  return guesses;
}
