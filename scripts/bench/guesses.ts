export const secret = '2865';

const wrong = Array.from({ length: 9000 }, (_, index) => String(1000 + index)).filter(
  (digits) => digits !== secret && !/0|(.).*\1/.test(digits),
);

/** Different wrong guesses. Each `game` has its own, so that no cache can serve one player another's frames. */
export const misses = (count: number, game = 0): string[] =>
  Array.from({ length: count }, (_, index) => wrong[(game * 37 + index * 1009) % wrong.length] ?? '');
