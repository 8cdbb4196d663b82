import { type Reply, score } from '../engines/baseball.js';
import { allCodes, type Code, decode, encode, split } from './codes.js';

/** A way to play every game: a guess, and what follows each reply but the winning one. */
export type Tree = { guess: string; replies: Record<string, Tree> };

/** A reply as a key of `Tree.replies`, such as `0S1B`. */
export const replyKey = ({ strikes, balls }: Reply): string => `${strikes}S${balls}B`;

/** Picks a guess, given the secrets still possible and the number of guesses already played. */
type PlayerStore = (secrets: readonly Code[], played: number) => Code;

/** Builds the tree of a player, who is asked depth first. With one or two secrets left, the lower is best. */
function grow(secrets: readonly Code[], choose: PlayerStore, played = 0): Tree {
  const code = secrets.length > 2 ? choose(secrets, played) : (secrets[0] as Code);
  const guess = decode(code);
  const replies: Record<string, Tree> = {};
  for (const group of split(secrets, code)) {
    replies[replyKey(score(decode(group[0] as Code), guess))] = grow(group, choose, played + 1);
  }
  return { guess, replies };
}

/** A player's strategy as its choices in a row. The shape of the tree follows from them, so it isn't kept. */
export function packStrategy(size: number, choose: PlayerStore): string {
  let packed = '';
  grow(allCodes(size), (secrets, played) => {
    const guess = choose(secrets, played);
    packed += decode(guess);
    return guess;
  });
  return packed;
}

export function unpackStrategy(size: number, packed: string): Tree {
  let read = 0;
  return grow(allCodes(size), () => {
    read += size;
    return encode(packed.slice(read - size, read));
  });
}

/** How many guesses `tree` takes to find `secret`. */
export function guessesToFind(tree: Tree, secret: string): number {
  const next = tree.replies[replyKey(score(secret, tree.guess))];
  return next ? 1 + guessesToFind(next, secret) : 1;
}
