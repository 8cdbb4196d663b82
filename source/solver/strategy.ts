import { answerKey, type Move, readMove, spellMove } from './moves.js';
import { type Packed, pack } from './packed.js';
import { type Position, positionsAfter } from './search.js';

/** A way to play every game: a guess or a chance, and what follows each answer but the winning one. */
export type Tree = { guess: string; replies: Record<string, Tree> };

/** In a trivial position the lowest secret is the best move, so a strategy's text leaves it out. */
const isTrivial = ({ secrets, points }: Position): boolean => secrets.length <= (points > 0 ? 1 : 2);

/**
 * Writes the moves that `choose` picks, depth first. A move with others below it ends in their number, as in
 * `123/57`, so that a reader can skip them. The shape of the tree follows from the moves.
 */
export function writeStrategy(start: Position, choose: (position: Position) => Move): string {
  function wordsFrom(position: Position): string[] {
    if (isTrivial(position)) return [];
    const move = choose(position);
    const below = positionsAfter(position, move).flatMap(wordsFrom);
    return [spellMove(move) + (below.length > 0 ? `/${below.length}` : ''), ...below];
  }
  return wordsFrom(start).join(' ');
}

/** Each move's replies are worked out when they are asked for, because a whole tree would take too long for a key. */
export function readStrategy(start: Position, text: string): Tree {
  const words = text.split(' ').map((word) => word.split('/'));
  function treeAt(position: Position, index: number): Tree {
    const move = isTrivial(position) ? (position.secrets[0] as Packed) : readMove(words[index]?.[0] ?? '');
    let replies: Tree['replies'] | undefined;
    return {
      guess: spellMove(move),
      get replies() {
        replies ??= repliesTo(position, move, index + 1);
        return replies;
      },
    };
  }
  function repliesTo(position: Position, move: Move, first: number): Tree['replies'] {
    const replies: Tree['replies'] = {};
    let index = first;
    for (const next of positionsAfter(position, move)) {
      replies[answerKey(next.secrets[0] as Packed, move)] = treeAt(next, index);
      if (!isTrivial(next)) index += 1 + Number(words[index]?.[1] ?? 0);
    }
    return replies;
  }
  return treeAt(start, 0);
}

/** The moves with which `tree` finds `secret`. */
export function movesToFind(tree: Tree, secret: string): string[] {
  const next = tree.replies[answerKey(pack(secret), readMove(tree.guess))];
  return [tree.guess, ...(next ? movesToFind(next, secret) : [])];
}
