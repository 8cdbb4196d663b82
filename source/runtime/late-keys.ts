// A room changes screens by itself: a round starts or times out, a duel ends, a question closes. Keys that were
// already on their way to the old screen must not act on the new one. Keys arrive in order, so the first key
// that can only be meant for the new screen shows that no more are late.
import isEqual from 'fast-deep-equal';
import { isPlaying, roundOf, stageOf } from '../machine/rooms/stage.js';
import type { State } from '../machine/state.js';
import { messagesIn } from '../text/index.js';
import { type KeyView, viewKeys } from '../views/keys.js';

/** This is about the time that it takes to notice a new screen, plus a slow link's round trip. */
const lateKeyMs = 700;

export type LateKeys = {
  /** Notes a change of state that the player did not cause. */
  noteChange(before: State, after: State): void;
  /** Notes that the screen is being drawn. The time runs from then, since a busy host draws late. */
  noteDrawn(): void;
  /** Whether a key, such as `Enter` or `7`, was meant for the screen before. Ask once for each key. */
  isLate(key: string): boolean;
};

/** Identifies what the top screen asks of the player. An analysis or the help does not depend on the room. */
function sceneOf({ screen, covered }: State): { stage: string; seat?: number } {
  const room = screen.name === 'room-question' ? covered.findLast(({ name }) => name === 'room') : screen;
  if (screen.name === 'lost-seat') return { stage: screen.name, seat: screen.wanted };
  if (room?.name !== 'room') return { stage: screen.name };
  return {
    stage: `${screen.name} ${stageOf(room.room)} ${roundOf(room.room)}`,
    seat: room.requests?.[0]?.seat,
  };
}

const isInGame = ({ screen }: State): boolean => screen.name === 'room' && isPlaying(screen.room);

/** A request for a seat can change an organiser's keys in the middle of their game. */
const isSameGame = (before: State, after: State): boolean =>
  isInGame(before) && sceneOf(before).stage === sceneOf(after).stage;

const findKey = (state: State, key: string): KeyView | undefined =>
  viewKeys(state, messagesIn('en')).find(({ keys }) => keys.some((each) => each === key));

function mayBeLate(before: State, after: State, key: string): boolean {
  const [was, is] = [findKey(before, key), findKey(after, key)];
  // Enter and a click act on whatever is there, so they never mean the same on two screens.
  if (key === 'Enter' || key === 'Click') return !isSameGame(before, after);
  if (was && is && was.command === is.command && was.label === is.label) return false;
  return was !== undefined || (isInGame(before) && !isInGame(after));
}

export function createLateKeys(): LateKeys {
  let change: { before: State; after: State; until: number; isMidGuess: boolean } | undefined;
  function noteDrawn(): void {
    if (change?.until === Infinity) change.until = performance.now() + lateKeyMs;
  }
  return {
    noteChange(before, after) {
      if (isEqual(sceneOf(before), sceneOf(after))) return;
      change = { before, after, until: Infinity, isMidGuess: false };
    },
    noteDrawn,
    isLate(key) {
      if (!change) return false;
      noteDrawn();
      const { before, after, until, isMidGuess } = change;
      // Someone who looks at the keyboard may take any time to finish a guess, and its Enter is late too.
      change.isMidGuess = !isInGame(after) && /^(\d|Backspace)$/.test(key);
      const isLate =
        (isMidGuess && key === 'Enter') || (performance.now() < until && mayBeLate(before, after, key));
      if (!isLate && !change.isMidGuess) change = undefined;
      return isLate;
    },
  };
}
