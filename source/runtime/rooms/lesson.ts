// These are the calls of a `RoomClient` that a lesson adds: handing a seat back, and opening a pupil's game.
import { accept, refuse } from '../../engines/contract.js';
import { gameId } from '../../engines/rooms/games.js';
import { roundsTried } from '../../engines/rooms/results.js';
import { organiserSeat, type RoomResult } from '../../engines/rooms/room.js';
import type { RoomClient } from './client.js';
import type { LiveRoom } from './live-room.js';
import type { SeatRequests } from './seat-requests.js';
import type { Seats } from './seats.js';

type LessonCalls = Pick<
  RoomClient,
  'askForSeat' | 'subscribeToSeatRequests' | 'answerSeatRequest' | 'gameOf'
>;

/** Plain mode seats a namesake as `NAME 2` before they can ask. Left behind unused, it would be a row in the marks. */
function removeIfUnused(live: LiveRoom, player: number | undefined): void {
  const room = live.room();
  if (player !== undefined && room.kind === 'race' && roundsTried(room, player) === 0)
    live.play({ type: 'remove', seat: organiserSeat, player });
}

export function createLessonCalls(
  seats: Seats,
  requests: SeatRequests,
  find: (code: string) => RoomResult<LiveRoom>,
): LessonCalls {
  function findOrganised(code: string): RoomResult<LiveRoom> {
    const found = find(code);
    if (!found.ok) return found;
    const room = found.value.room();
    return room.kind === 'race' && seats.seatIn(room) === organiserSeat ? found : refuse('not-organiser');
  }

  return {
    askForSeat(code, seat, onAnswer) {
      const found = find(code);
      const lost = found.ok && seats.lostSeatsIn(found.value.room()).find((each) => each.seat === seat);
      if (!lost) {
        onAnswer(false);
        return () => {};
      }
      const live = found.value;
      function answer(isGranted: boolean): void {
        const member = live.room().members[seat];
        const spare = seats.seatIn(live.room());
        if (isGranted && member) seats.claim(live, member);
        onAnswer(isGranted);
        if (isGranted && spare !== seat) removeIfUnused(live, spare);
      }
      return requests.add({ ...lost, code: live.room().code, answer });
    },
    subscribeToSeatRequests: (code, hear) =>
      findOrganised(code).ok ? requests.subscribe({ code, hear }) : () => {},
    answerSeatRequest(code, seat, isGranted) {
      const found = findOrganised(code);
      if (!found.ok) return found;
      return requests.answer(found.value, seat, isGranted) ? accept(undefined) : refuse('seat-not-wanted');
    },
    gameOf(code, seat, round) {
      const found = findOrganised(code);
      if (!found.ok) return found;
      const id = gameId(found.value.room(), round, seat);
      const game = found.value.games(seat).find(({ record }) => record.id === id);
      return game ? accept(game.record) : refuse('no-such-game');
    },
  };
}
