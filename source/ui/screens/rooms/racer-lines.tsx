// One line for each player of a race, in any width from 14 columns.

import { Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { engineOf } from '../../../engines/games.js';
import type { RaceProjection, Racer } from '../../../engines/rooms/projection.js';
import type { Messages } from '../../../text/index.js';
import { stopwatch } from '../../../views/rooms/captions.js';
import { fitNames, padded, widthOf } from '../../layout.js';
import type { Style } from '../../theme.js';
import { theme } from '../../theme.js';
import { raceBoardOf } from './games.js';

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
      <Text {...style}>{padded(racer.name, width)}</Text>
    </>
  );
}

/** Returns a function that shortens a racer's name to a width, so that it differs from the other racers'. */
function racerShortener({ players }: RaceProjection): (racer: Racer, width: number) => Racer {
  const byWidth = new Map<number, (name: string) => string>();
  return (racer, width) => {
    const fit =
      byWidth.get(width) ??
      fitNames(
        players.map(({ name }) => name),
        width,
      );
    byWidth.set(width, fit);
    return { ...racer, name: fit(racer.name) };
  };
}

const placeWidth = '123 '.length;

const stateWidth = 10;

/** A narrower line has only the name, and whether the player has finished. */
const narrowestWithProgress = 28;
const scoreWidth = ' ★10 999 10:00.0'.length;

function stateOf(race: RaceProjection, { round, isAway }: Racer, t: Messages): [string, Style] {
  if (round?.outcome === 'won') {
    const time = stopwatch(round.ms ?? 0);
    const { ranksByAttempts } = engineOf(race.game).race;
    return [ranksByAttempts ? `${round.attempts} ${time.slice(0, -2).padStart(5)}` : time, theme.heading];
  }
  if (round?.outcome === 'quit') return [t.rooms.outcomes.quit, theme.muted];
  if (isAway || !round) return [t.rooms.away, theme.muted];
  return raceBoardOf(race).status(round, race.rules.size, t);
}

/** Draws a racer while a round runs, with each reply as lamps, or with the place on the bridge. */
export function progressLine(race: RaceProjection, t: Messages): RacerLine {
  const longest = widthOf(race.players.map(({ name }) => name));
  const shortened = racerShortener(race);
  return (racer, width) => {
    const { round } = racer;
    if (width < narrowestWithProgress) {
      const mark = round?.outcome === 'won' ? '★' : round?.outcome ? '×' : '';
      return (
        <>
          <RacerName
            racer={shortened(racer, width - placeWidth - 2)}
            isYou={racer.seat === race.you?.seat}
            width={width - placeWidth - 2}
          />{' '}
          {mark}
        </>
      );
    }
    const nameWidth = Math.min(longest, Math.max(8, Math.floor(width * 0.3)));
    const [state, style] = stateOf(race, racer, t);
    const star = round?.outcome === 'won' ? '★ ' : '';
    const used = stringWidth(star + state);
    const room = width - placeWidth - nameWidth - 1 - Math.max(stateWidth, used);
    const progress = round ? raceBoardOf(race).progress(round, race.rules.size, room) : ' '.repeat(room);
    return (
      <>
        <RacerName
          racer={shortened(racer, nameWidth)}
          isYou={racer.seat === race.you?.seat}
          width={nameWidth}
        />
        {` ${progress}${' '.repeat(Math.max(0, stateWidth - used))}`}
        {star && <Text {...theme.strike}>{star}</Text>}
        <Text {...style}>{state}</Text>
      </>
    );
  };
}

/** Draws a racer between rounds, with the rounds solved, the attempts and the time. */
export function racerStandingLine(race: RaceProjection, t: Messages): RacerLine {
  const shortened = racerShortener(race);
  return (racer, width) => {
    const { solved, attempts, ms } = racer;
    // Nobody is marked as away once the race is over.
    const isAway = racer.isAway && race.status !== 'finished';
    const tries = engineOf(race.game).race.ranksByAttempts ? String(attempts).padStart(4) : '';
    const [star, score] = solved > 0 ? [' ★', String(solved).padEnd(2) + tries] : ['', ''];
    // The word for being away replaces the time, which counts least.
    const time = alignRight(isAway ? t.rooms.away : solved > 0 ? stopwatch(ms) : '-', 7);
    const room = width - placeWidth - stringWidth(`${star}${score} ${time}`);
    // Every name is shortened to the same width, or two could come out alike.
    const { name } = shortened(racer, width - placeWidth - scoreWidth);
    const nameWidth = stringWidth(name);
    return (
      <>
        <RacerName
          racer={{ ...racer, name, isAway }}
          isYou={racer.seat === race.you?.seat}
          width={nameWidth}
        />
        <Text {...theme.strike}>{' '.repeat(Math.max(0, room - nameWidth)) + star}</Text>
        {score} <Text {...((isAway || solved === 0) && theme.muted)}>{time}</Text>
      </>
    );
  };
}
