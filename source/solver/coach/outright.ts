// What a clue says by itself, without any reasoning. Automatic notes use this file without loading the rest.
import type { Clue } from '../../engines/baseball.js';
import { type Fact, isAt, isNotAt, isOut } from './facts.js';

export function saidOutright(clue: Clue, digits: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9]): Fact[] {
  switch (clue.kind) {
    case 'guess': {
      const { strikes, balls } = clue.reply;
      const guessed = strikes === 0 ? [...clue.guess].map(Number) : [];
      return guessed.map((digit, place) => (balls === 0 ? isOut(digit) : isNotAt(digit, place + 1)));
    }
    case 'reveal':
      return [isAt(clue.digit, clue.position)];
    case 'updown': {
      const { position, number, answer } = clue;
      if (answer === 'SAME') return [isAt(number, position)];
      return digits
        .filter((digit) => (answer === 'UP' ? digit <= number : digit >= number))
        .map((digit) => isNotAt(digit, position));
    }
    case 'sum':
      return [];
  }
}
