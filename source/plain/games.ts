// What has happened in a game. Every text that the rules require stands on a line of its own.
import type { Clue } from '../engines/baseball.js';
import { bridgeMap } from '../engines/bridge.js';
import type { Seen, SeenBoard, SeenBridge } from '../machine/seen.js';
import type { Messages } from '../text/index.js';
import { describeClue, describeGame, describeReply, numberClues, rivalName } from '../views/captions.js';

function tellClue(clue: Clue, attempt: number, t: Messages): string[] {
  switch (clue.kind) {
    case 'guess':
      return [`#${attempt} ${describeClue(clue, t)}`, describeReply(clue.reply, clue.guess.length, t)];
    case 'updown':
      return [t.baseball.compared(clue.position, clue.number), clue.answer];
    default:
      return [describeClue(clue, t)];
  }
}

function* tellBoard(seen: SeenBoard, told: SeenBoard | undefined, t: Messages): Iterable<string> {
  const { rival } = seen;
  if (rival && !told) yield t.baseball.yours(rival.seeks);
  for (const { clue, attempt } of numberClues(seen, told?.clues.length)) {
    const answer = rival?.clues.at(attempt - 1);
    yield* tellClue(clue, attempt, t);
    if (answer) yield `${rivalName(seen, t)} #${attempt} ${describeClue(answer, t)}`;
  }
}

function tellBridge(
  { turns, path, fallen, attempts }: SeenBridge,
  told: SeenBridge | undefined,
  t: Messages,
  isSpoken: boolean,
): string[] {
  if (told?.turns.length === turns.length || turns.at(-1)?.kind === 'quit') return [];
  const heading = told?.attempts === attempts ? [] : [t.bridge.attempt(attempts)];
  const safe = isSpoken && !fallen ? [t.bridge.safe(path.length, path.endsWith('U'))] : [];
  return path ? [...heading, ...safe, ...bridgeMap(path, fallen)] : heading;
}

/** What `seen` adds to `told`, an earlier sight of the same game. Without one, the game so far. */
export function* tellGame(
  seen: Seen,
  told: Seen | undefined,
  t: Messages,
  isSpoken = false,
): Iterable<string> {
  if (!told) yield describeGame(seen, t);
  if (seen.game === 'bridge')
    yield* tellBridge(seen, told?.game === 'bridge' ? told : undefined, t, isSpoken);
  else yield* tellBoard(seen, told?.game === 'baseball' ? told : undefined, t);
}
