// Finding a room: the list of them, a code, and the menu's word that one waits.
import { parseCode } from '../../engines/challenge-code.js';
import { clean } from '../../engines/input.js';
import type { RoomList } from '../../engines/rooms/listing.js';
import { parseRoomCode } from '../../engines/rooms/request.js';
import type { Flow } from '../flow.js';
import { picking } from '../keys.js';
import type { Notice, ScreenOf, State } from '../state.js';
import { cover, notOffered, type Step, show, startGame, stay } from '../step.js';
import { openForm } from './form.js';
import { isHosted, roomEffect, roomError } from './steps.js';

export const openRooms = (state: State): Step =>
  show(state, { name: 'rooms', list: { own: [], open: [], toWatch: [] } }, roomEffect({ to: 'list' }));

/** Keeps the menu's `waiting` true, and says so when a room begins to wait. */
export function noteWaiting(state: State, menu: ScreenOf<'menu'>, { own }: RoomList): Step | undefined {
  const waiting = own.find(({ waitsForYou }) => waitsForYou)?.code;
  if (waiting === menu.waiting) return undefined;
  const isFree = !state.notice || state.notice.kind === 'room-news';
  const news: Notice | undefined = waiting ? { kind: 'room-news', news: 'waits', about: waiting } : undefined;
  return show({ ...state, notice: isFree ? news : state.notice }, { ...menu, waiting });
}

/** A code of either kind, by itself or with the command that it was shared in. */
function enterCode(state: State, text: string): Step {
  const [, command, code = clean(text)] = /(?:^| )(join|watch|play) +(\S+)$/.exec(clean(text)) ?? [];
  const puzzle = parseCode(code);
  if (puzzle.ok) return startGame(state, { ...puzzle.value, mode: 'challenge' });
  if (!parseRoomCode(code).ok) return roomError(state, 'bad-code');
  if (!isHosted(state)) return roomError(state, 'no-host');
  return stay(state, roomEffect({ to: command === 'watch' ? 'watch' : 'join', code }));
}

export const codeFlow: Flow<ScreenOf<'code'>> = {
  keys: () => ({ open: { keys: ['Enter'], label: (t) => t.keys.open, shown: ['footer'] } }),
  answer: (state, _, text) => enterCode(state, text),
};

function enterListed(state: State, { toWatch }: RoomList, text: string): Step {
  const parsed = parseRoomCode(text);
  if (!parsed.ok) return notOffered(state);
  const { code, returnCode } = parsed.value;
  const isToWatch = !returnCode && toWatch.some((room) => room.code === code);
  return stay(state, roomEffect({ to: isToWatch ? 'watch' : 'join', code: text }));
}

export const roomsFlow: Flow<ScreenOf<'rooms'>> = {
  keys(state, { list }) {
    const when = Object.values(list).some(({ length }) => length > 0);
    return {
      duel: {
        keys: ['d'],
        label: (t) => t.rooms.keys.newDuel,
        shown: ['list'],
        run: () => openForm(state, 'duel'),
      },
      race: {
        keys: ['r'],
        label: (t) => t.rooms.keys.newRace,
        shown: ['list'],
        run: () => openForm(state, 'race'),
      },
      code: {
        keys: ['e'],
        label: (t) => t.rooms.enterCode,
        shown: ['list'],
        run: () => cover(state, { name: 'code' }),
      },
      ...picking(),
      // Full screen sends the highlighted room's code along with these.
      sideways: { keys: ['Right'], label: (t) => t.rooms.keys.watch, shown: [], when },
      watch: {
        keys: ['w'],
        label: (t) => t.rooms.keys.watch,
        shown: ['footer'],
        when,
        argument: {
          name: 'CODE',
          label: (t) => t.rooms.keys.watch,
          // A code may itself begin with W.
          run: (code) =>
            parseRoomCode(code).ok
              ? stay(state, roomEffect({ to: 'watch', code }))
              : enterListed(state, list, `w${code}`),
        },
      },
    };
  },
  answer: (state, { list }, text) => enterListed(state, list, text),
  receive: (state, screen, event) =>
    event.type === 'room-list' ? show(state, { ...screen, list: event.list }) : undefined,
  subscriptions: () => [{ type: 'room-list', id: 'all', part: 'all' }],
};
