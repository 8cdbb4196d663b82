// What each game draws on the boards of a race.

import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { PublicMove } from '../../../engines/baseball.js';
import type { GameName, GameView } from '../../../engines/games.js';
import type { RaceProjection, RoundProgress } from '../../../engines/rooms/projection.js';
import type { Size } from '../../../terminal/connection.js';
import type { Messages } from '../../../text/index.js';
import { ClueRow } from '../../components/baseball/clue.js';
import { lamps, largeLamps } from '../../components/baseball/lamps.js';
import type { Style } from '../../theme.js';
import { paint, theme } from '../../theme.js';
import { sharedBridgeLines } from './shared-bridge.js';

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
function lane({ step, hasFallen, outcome }: RoundProgress<'bridge'>, size: number, width: number): string {
  const length = Math.min(width - 2, size * 6);
  const walked = Math.round((step / size) * length);
  const walker = hasFallen ? paint(theme.error, '×') : paint(theme.heading, '@');
  const trail = paint(outcome === 'won' ? theme.safe : theme.glass, '■'.repeat(walked));
  return trail + walker + paint(theme.muted, '·'.repeat(length - walked)) + ' '.repeat(width - length - 1);
}

function clueRows({ clues }: GameView<'baseball'>): ReactNode[] {
  let attempt = 0;
  return clues
    .slice()
    .map((clue, index) => (
      <ClueRow key={index} clue={clue} attempt={clue.kind === 'guess' ? ++attempt : attempt} />
    ));
}

function walkRows(_: GameView<'bridge'>, moves: readonly string[]): ReactNode[] {
  const tries = moves.join('').split('R');
  return tries.map((panes, index) => (
    <Text key={index}>
      <Text {...theme.muted}>{String(index + 1).padStart(3)}</Text>
      {`   ${panes} `}
      {index < tries.length - 1 ? <Text {...theme.error}>×</Text> : <Text {...theme.strike}>★</Text>}
    </Text>
  ));
}

type RaceBoard<Name extends GameName> = {
  /** Draws how a racer is doing, in exactly `width` columns. */
  progress(round: RoundProgress<Name>, size: number, width: number): string;
  /** The most columns that `progress` can use for each place of the secret. */
  readonly columnsPerPlace: number;
  /** A word or two about a racer who is still playing. */
  status(round: RoundProgress<Name>, size: number, t: Messages): [string, Style];
  /** A picture of the round for everyone. Without one, the secret is shown on cards once the round is over. */
  picture?(race: RaceProjection, window: Size, t: Messages): string[];
  winnersGame(view: GameView<Name>, moves: readonly string[]): ReactNode[];
};

const raceBoards: { readonly [Name in GameName]: RaceBoard<Name> } = {
  baseball: {
    progress: ({ marks }, size, width) => lampRow(marks, size, width),
    columnsPerPlace: 27,
    status: ({ attempts }, _, t) => [t.rooms.atGuess(attempts + 1), theme.muted],
    winnersGame: clueRows,
  },
  bridge: {
    progress: lane,
    columnsPerPlace: 6,
    status: ({ step, hasFallen }, size, t) =>
      hasFallen ? [t.rooms.outcomes.fell, theme.error] : [`${step}/${size}`, theme.muted],
    picture: sharedBridgeLines,
    winnersGame: walkRows,
  },
};

export const raceBoardOf = ({ game }: Pick<RaceProjection, 'game'>): RaceBoard<GameName> =>
  raceBoards[game] as RaceBoard<GameName>;
