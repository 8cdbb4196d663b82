// One line for each player of a race, in any width from 30 columns.

import { Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { RaceProjection, Racer, RoundProgress } from '../../../engines/rooms/projection.js';
import type { PublicMove } from '../../../engines/rooms/room.js';
import type { Messages } from '../../../text/index.js';
import { stopwatch } from '../../../views/rooms/captions.js';
import { lamps, largeLamps } from '../../components/baseball/lamps.js';
import { fitName, widthOf } from '../../layout.js';
import type { Style } from '../../theme.js';
import { paint, theme } from '../../theme.js';

export type RacerLine = (racer: Racer, width: number) => ReactElement;

const alignRight = (text: string, width: number): string =>
  ' '.repeat(Math.max(0, width - stringWidth(text))) + text;

/** A racer's place and name. Nobody has a place until they have solved a round. */
function RacerName({ racer, isYou, width }: { racer: Racer; isYou: boolean; width: number }): ReactElement {
  const place = racer.solved > 0 ? String(racer.place) : '';
  const style = isYou ? theme.selected : racer.isAway ? theme.muted : theme.heading;
  return (
    <>
      <Text {...theme.key}>{isYou && place.length < 3 ? `❯${place.padStart(2)}` : place.padStart(3)}</Text>{' '}
      <Text {...style}>{fitName(racer.name, width)}</Text>
    </>
  );
}

const placeWidth = '123 '.length;

export function markLamps(mark: PublicMove, size: number): string {
  if (mark === 'chance') return paint(theme.chance, '◆');
  return lamps(mark) + paint(theme.muted, '·'.repeat(size - Math.max(1, mark.strikes + mark.balls)));
}

/** Large lamps are used where at least this many replies fit in them. */
const usualReplies = 5;

/** The latest replies that fit. */
function lampRow(marks: readonly PublicMove[], size: number, width: number): string {
  const isLarge = width >= usualReplies * (3 * size + 2);
  const [draw, lamp, gap] = isLarge ? [largeLamps, 3, '  '] : [markLamps, 1, ' '];
  let [row, used] = ['', 0];
  for (const mark of marks.slice(-width).reverse()) {
    const needed = (mark === 'chance' ? 1 : size) * lamp + gap.length;
    if (used + needed > width) break;
    [row, used] = [draw(mark, size) + gap + row, used + needed];
  }
  return row + ' '.repeat(width - used);
}

/** How far across someone is, without which panes they took. */
function lane({ step, hasFallen, outcome }: RoundProgress, size: number, width: number): string {
  const length = Math.min(width - 2, size * 6);
  const walked = Math.round((step / size) * length);
  const walker = hasFallen ? paint(theme.error, '×') : paint(theme.heading, '@');
  const trail = paint(outcome === 'won' ? theme.safe : theme.glass, '■'.repeat(walked));
  return trail + walker + paint(theme.muted, '·'.repeat(length - walked)) + ' '.repeat(width - length - 1);
}

const stateWidth = 10;

function stateOf({ game, size }: RaceProjection, { round, isAway }: Racer, t: Messages): [string, Style] {
  if (round?.outcome === 'won') {
    const time = stopwatch(round.ms ?? 0);
    return [game === 'bridge' ? time : `${round.attempts} ${time.slice(0, -2).padStart(5)}`, theme.heading];
  }
  if (round?.outcome === 'quit') return [t.rooms.outcomes.quit, theme.muted];
  if (isAway || !round) return [t.rooms.away, theme.muted];
  if (round.hasFallen) return [t.rooms.outcomes.fell, theme.error];
  return [game === 'bridge' ? `${round.step}/${size}` : t.rooms.atGuess(round.attempts + 1), theme.muted];
}

/** Draws a racer while a round runs, with each reply as lamps, or with the place on the bridge. */
export function progressLine(race: RaceProjection, t: Messages): RacerLine {
  const longest = widthOf(race.players.map(({ name }) => name));
  return (racer, width) => {
    const { round } = racer;
    const nameWidth = Math.min(longest, Math.max(8, Math.floor(width * 0.3)));
    const [state, style] = stateOf(race, racer, t);
    const star = round?.outcome === 'won' ? '★ ' : '';
    const used = stringWidth(star + state);
    const room = width - placeWidth - nameWidth - 1 - Math.max(stateWidth, used);
    const progress =
      round && race.game === 'bridge'
        ? lane(round, race.size, room)
        : lampRow(round?.marks ?? [], race.size, room);
    return (
      <>
        <RacerName racer={racer} isYou={racer.seat === race.you?.seat} width={nameWidth} />
        {` ${progress}${' '.repeat(Math.max(0, stateWidth - used))}`}
        {star && <Text {...theme.strike}>{star}</Text>}
        <Text {...style}>{state}</Text>
      </>
    );
  };
}

/** Draws a racer between rounds, with the rounds solved, the attempts and the time. */
export function racerStandingLine(race: RaceProjection, t: Messages): RacerLine {
  return (racer, width) => {
    const { solved, attempts, ms } = racer;
    // Nobody is marked as away once the race is over.
    const isAway = racer.isAway && race.status !== 'finished';
    const tries = race.game === 'baseball' ? String(attempts).padStart(4) : '';
    const [star, score] = solved > 0 ? [' ★', String(solved).padEnd(2) + tries] : ['', ''];
    // The word for being away replaces the time, which counts least.
    const time = alignRight(isAway ? t.rooms.away : solved > 0 ? stopwatch(ms) : '-', 7);
    const room = width - placeWidth - stringWidth(`${star}${score} ${time}`);
    const nameWidth = Math.min(stringWidth(racer.name), room);
    return (
      <>
        <RacerName racer={{ ...racer, isAway }} isYou={racer.seat === race.you?.seat} width={nameWidth} />
        <Text {...theme.strike}>{' '.repeat(room - nameWidth) + star}</Text>
        {score} <Text {...((isAway || solved === 0) && theme.muted)}>{time}</Text>
      </>
    );
  };
}
