// One line for each player of a race, in any width from 30 columns.
import stringWidth from 'string-width';
import type { RaceProjection, Racer, RoundProgress } from '../../../engines/rooms/projection.js';
import type { PublicMove } from '../../../engines/rooms/room.js';
import type { Messages } from '../../../text/index.js';
import { stopwatch } from '../../../views/rooms/captions.js';
import { lamps, largeLamps } from '../../components/baseball/clue.js';
import { fitName, padded, widthOf } from '../../layout.js';
import { paint, theme } from '../../theme.js';

export type RacerLine = (racer: Racer, width: number) => string;

const alignRight = (text: string, width: number): string =>
  ' '.repeat(Math.max(0, width - stringWidth(text))) + text;

/** Place and name. Nobody has a place until they have solved a round. */
function lead({ you }: RaceProjection, racer: Racer, nameWidth: number): string {
  const isYou = racer.seat === you?.seat;
  const place = racer.solved > 0 ? String(racer.place) : '';
  const style = isYou ? theme.selected : racer.isAway ? theme.muted : theme.heading;
  const mark = isYou && place.length < 3 ? `❯${place.padStart(2)}` : place.padStart(3);
  return `${paint(theme.key, mark)} ${paint(style, fitName(racer.name, nameWidth))}`;
}

const leadEdges = '123 '.length;

export function markLamps(mark: PublicMove, size: number): string {
  if (mark === 'chance') return paint(theme.chance, '◆');
  return lamps(mark) + paint(theme.muted, '·'.repeat(size - Math.max(1, mark.strikes + mark.balls)));
}

/** Large lamps are used where this many replies fit all the same. */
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

function stateOf({ game, size }: RaceProjection, { round, isAway }: Racer, t: Messages): string {
  if (round?.outcome === 'won') {
    const time = stopwatch(round.ms ?? 0);
    const score = game === 'bridge' ? time : `${round.attempts} ${time.slice(0, -2).padStart(5)}`;
    return `${paint(theme.strike, '★')} ${paint(theme.heading, score)}`;
  }
  if (round?.outcome === 'quit') return paint(theme.muted, t.rooms.outcomes.quit);
  if (isAway || !round) return paint(theme.muted, t.rooms.away);
  if (round.hasFallen) return paint(theme.error, t.rooms.outcomes.fell);
  return paint(
    theme.muted,
    game === 'bridge' ? `${round.step}/${size}` : t.rooms.atGuess(round.attempts + 1),
  );
}

const longestName = ({ players }: RaceProjection): number => widthOf(players.map(({ name }) => name));

/** While a round runs: each reply as lamps, or the place on the bridge. */
export function progressLine(race: RaceProjection, t: Messages): RacerLine {
  const longest = longestName(race);
  return (racer, width) => {
    const nameWidth = Math.min(longest, Math.max(8, Math.floor(width * 0.3)));
    const state = alignRight(stateOf(race, racer, t), stateWidth);
    const room = width - leadEdges - nameWidth - 1 - stringWidth(state);
    const { round } = racer;
    const progress =
      round && race.game === 'bridge'
        ? lane(round, race.size, room)
        : lampRow(round?.marks ?? [], race.size, room);
    return `${lead(race, racer, nameWidth)} ${progress}${state}`;
  };
}

/** Between rounds: rounds solved, then attempts, then time. */
export function racerStandingLine(race: RaceProjection, t: Messages): RacerLine {
  return (racer, width) => {
    const { solved, attempts, ms } = racer;
    // After the end, leaving is no news.
    const isAway = racer.isAway && race.status !== 'finished';
    const tries = race.game === 'baseball' ? String(attempts).padStart(4) : '';
    const stars = solved > 0 ? ` ${paint(theme.strike, '★')}${String(solved).padEnd(2)}${tries}` : '';
    // The mark of someone who is away takes the place of their time, which decides least.
    const time = solved > 0 ? stopwatch(ms) : paint(theme.muted, '-');
    const score = `${stars} ${alignRight(isAway ? paint(theme.muted, t.rooms.away) : time, 7)}`;
    const room = width - leadEdges - stringWidth(score);
    const nameWidth = Math.min(stringWidth(racer.name), room);
    return padded(lead(race, { ...racer, isAway }, nameWidth), leadEdges + room) + score;
  };
}
