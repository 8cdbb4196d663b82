// One line for each player of a race, in any width from 14 columns.

import isEqual from 'fast-deep-equal';
import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import { engineOf } from '../../../engines/games.js';
import type { RaceProjection, Racer } from '../../../engines/rooms/projection.js';
import type { Messages } from '../../../text/index.js';
import { stopwatch } from '../../../views/rooms/captions.js';
import { useSession } from '../../context.js';
import { fitNames, padded, widthOf } from '../../layout.js';
import type { Style } from '../../theme.js';
import { theme } from '../../theme.js';
import { raceBoardOf } from './games.js';

export type RacerLine = (racer: Racer, width: number) => ReactElement;

const alignRight = (text: string, width: number): string =>
  ' '.repeat(Math.max(0, width - stringWidth(text))) + text;

/** Nobody has a place until they have solved a round. */
type Shown = Pick<Racer, 'name' | 'isAway' | 'round'> & { readonly place?: number };

function RacerName({ racer, isYou, width }: { racer: Shown; isYou: boolean; width: number }): ReactElement {
  const place = String(racer.place ?? '');
  const style = isYou ? theme.selected : racer.isAway ? theme.muted : theme.heading;
  return (
    <>
      <Text {...theme.key}>{isYou && place.length < 3 ? `❯${place.padStart(2)}` : place.padStart(3)}</Text>{' '}
      <Text {...style}>{padded(racer.name, width)}</Text>
    </>
  );
}

type Names = {
  readonly longest: number;
  /** Shortens a racer's name to a width, so that it differs from the other racers'. */
  fit(name: string, width: number): string;
};

/** Everyone in a race is sent the same array of players, so their names are measured once for all. */
const namesByPlayers = new WeakMap<readonly Racer[], Names>();

function namesOf(players: readonly Racer[]): Names {
  const known = namesByPlayers.get(players);
  if (known) return known;
  const all = players.map(({ name }) => name);
  const byWidth: ((name: string) => string)[] = [];
  const names: Names = {
    longest: widthOf(all),
    fit(name, width) {
      byWidth[width] ??= fitNames(all, width);
      return byWidth[width](name);
    },
  };
  namesByPlayers.set(players, names);
  return names;
}

const placeWidth = '123 '.length;

const stateWidth = 10;

/** A narrower line has only the name, and whether the player has finished. */
const narrowestWithProgress = 28;
const scoreWidth = ' ★10 999 10:00.0'.length;

type Contest = Pick<RaceProjection, 'game' | 'rules'>;

function stateOf(race: Contest, { round, isAway }: Shown, t: Messages): [string, Style] {
  if (round?.outcome === 'won') {
    const time = stopwatch(round.ms ?? 0);
    const { ranksByAttempts } = engineOf(race.game).race;
    return [ranksByAttempts ? `${round.attempts} ${time.slice(0, -2).padStart(5)}` : time, theme.heading];
  }
  if (round?.outcome === 'quit') return [t.rooms.outcomes.quit, theme.muted];
  if (isAway || !round) return [t.rooms.away, theme.muted];
  return raceBoardOf(race).status(round, race.rules.size, t);
}

type ProgressProps = {
  readonly race: Contest;
  readonly racer: Shown;
  readonly isYou: boolean;
  readonly width: number;
  readonly nameWidth: number;
};

/** Up to 200 boards are drawn again at each second of the clock, so a line is rendered only when it has changed. */
const Progress = memo(function Progress({ race, racer, isYou, width, nameWidth }: ProgressProps) {
  const { t } = useSession();
  const { round } = racer;
  const name = <RacerName racer={racer} isYou={isYou} width={nameWidth} />;
  if (width < narrowestWithProgress) {
    return (
      <Text>
        {name} {round?.outcome === 'won' ? '★' : round?.outcome ? '×' : ''}
      </Text>
    );
  }
  const [state, style] = stateOf(race, racer, t);
  const star = round?.outcome === 'won' ? '★ ' : '';
  const used = stringWidth(star + state);
  const room = width - placeWidth - nameWidth - 1 - Math.max(stateWidth, used);
  const progress = round ? raceBoardOf(race).progress(round, race.rules.size, room) : ' '.repeat(room);
  return (
    <Text>
      {name}
      {` ${progress}${' '.repeat(Math.max(0, stateWidth - used))}`}
      {star && <Text {...theme.strike}>{star}</Text>}
      <Text {...style}>{state}</Text>
    </Text>
  );
}, isEqual);

/** Draws a racer while a round runs, with each reply as lamps, or with the place on the bridge. */
export function progressLine({ game, rules, players, you }: RaceProjection): RacerLine {
  const names = namesOf(players);
  return ({ seat, place, solved, isAway, round, name }, width) => {
    const nameWidth =
      width < narrowestWithProgress
        ? width - placeWidth - 2
        : Math.min(names.longest, Math.max(8, Math.floor(width * 0.3)));
    // The line is given only what it shows, so that nothing else can make it render again.
    const racer = { place: solved > 0 ? place : undefined, isAway, round, name: names.fit(name, nameWidth) };
    return (
      <Progress
        race={{ game, rules }}
        racer={racer}
        isYou={seat === you?.seat}
        width={width}
        nameWidth={nameWidth}
      />
    );
  };
}

/** Draws a racer between rounds, with the rounds solved, the attempts and the time. */
export function racerStandingLine(race: RaceProjection, t: Messages): RacerLine {
  const names = namesOf(race.players);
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
    const name = names.fit(racer.name, width - placeWidth - scoreWidth);
    const nameWidth = stringWidth(name);
    return (
      <Text>
        <RacerName
          racer={{ place: solved > 0 ? racer.place : undefined, name, isAway }}
          isYou={racer.seat === race.you?.seat}
          width={nameWidth}
        />
        <Text {...theme.strike}>{' '.repeat(Math.max(0, room - nameWidth)) + star}</Text>
        {score} <Text {...((isAway || solved === 0) && theme.muted)}>{time}</Text>
      </Text>
    );
  };
}
