import { answerKey, type Move, readMove, spellMove } from './moves.js';
import { type Packed, pack } from './packed.js';
import { type Position, positionsAfter } from './search.js';

/** A way to play every game: a guess or a chance, and what follows each answer but the winning one. */
export type Tree = { guess: string; replies: Record<string, Tree> };

/** Builds the tree of the moves that `choose` picks, depth first. Trivial positions take their lowest secret. */
function grow(position: Position, choose: (position: Position) => Move): Tree {
  const { secrets, points } = position;
  const move = secrets.length > (points > 0 ? 1 : 2) ? choose(position) : (secrets[0] as Packed);
  const replies: Record<string, Tree> = {};
  for (const next of positionsAfter(position, move)) {
    replies[answerKey(next.secrets[0] as Packed, move)] = grow(next, choose);
  }
  return { guess: spellMove(move), replies };
}

/** Writes a strategy as its moves in a row. The shape of the tree follows from them, so it is not stored. */
export function writeStrategy(start: Position, choose: (position: Position) => Move): string {
  const moves: string[] = [];
  grow(start, (position) => {
    const move = choose(position);
    moves.push(spellMove(move));
    return move;
  });
  return moves.join(' ');
}

export function readStrategy(start: Position, text: string): Tree {
  const moves = text.split(' ');
  let read = 0;
  return grow(start, () => readMove(moves[read++] ?? ''));
}

/** The moves with which `tree` finds `secret`. */
export function movesToFind(tree: Tree, secret: string): string[] {
  const next = tree.replies[answerKey(pack(secret), readMove(tree.guess))];
  return [tree.guess, ...(next ? movesToFind(next, secret) : [])];
}
