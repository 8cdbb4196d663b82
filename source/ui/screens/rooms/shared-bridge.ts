// The one bridge of a race, as everyone may see it: the broken panes, and how many stand at each step.

import stringWidth from 'string-width';
import type { RaceProjection } from '../../../engines/rooms/projection.js';
import type { Size } from '../../../terminal/connection.js';
import type { Messages } from '../../../text/index.js';
import { signLines } from '../../components/bridge/sign-rows.js';
import { clamp, innerWidth, isTall, isWide, padded } from '../../layout.js';
import { paint, theme } from '../../theme.js';

const centre = (text: string, width: number): string =>
  padded(' '.repeat(Math.max(0, Math.floor((width - stringWidth(text)) / 2))) + text, width);

/** Draws the race's bridge. Once the round is over, the picture shows the panes that hold. */
export function sharedBridgeLines(race: RaceProjection, size: Size, t: Messages): string[] {
  const { revealed: broken, players, recap } = race;
  const bank = isWide(size) ? 7 : 4;
  const pitch = clamp(Math.floor((innerWidth(size) - 2 * bank) / race.rules.size), 1, 8);
  const paneWidth = Math.max(1, pitch - 1);
  const steps = Array.from({ length: race.rules.size }, (_, step) => step);

  function pane(step: number, side: string): string {
    const lost = broken.charAt(step);
    const holds = recap?.secret ? recap.secret[step] === side : lost !== ' ' && lost !== side;
    if (holds) return paint(theme.safe, '█'.repeat(paneWidth));
    if (lost === side) return paint(theme.error, '×'.repeat(paneWidth));
    return recap?.secret
      ? paint(theme.muted, '·'.repeat(paneWidth))
      : paint(theme.glass, '▒'.repeat(paneWidth));
  }
  function row(side: string, left: string, right: string): string {
    const panes = steps.map((step) => padded(pane(step, side), pitch)).join('');
    return centre(isWide(size) ? left : '', bank) + panes + centre(isWide(size) ? right : '', bank);
  }
  function crowd(step: number, width: number): string {
    const count = players.filter(({ round }) => round && 'step' in round && round.step === step).length;
    const figures = ['@'.repeat(count), `@${count}`, `${count}`, '+'].find(({ length }) => length <= width);
    return paint(theme.heading, centre(figures ?? '', width));
  }

  // Whoever has taken the last step is across.
  const onPanes = steps.map((step) =>
    padded(step + 1 < race.rules.size ? crowd(step + 1, paneWidth) : '', pitch),
  );
  const walkers = crowd(0, bank - 1).concat(' ', ...onPanes, crowd(race.rules.size, bank));
  const [upper, lower] = [row('U', '', ''), row('D', t.bridge.start, t.bridge.goal)];
  if (!isTall(size)) return [upper, lower];
  const ruler = { first: bank, pitch, columns: 2 * bank + steps.length * pitch };
  const signs = race.signs && pitch > 1 ? signLines({ size: steps.length, signs: race.signs }, ruler, t) : [];
  const panes = size.rows >= 36 ? [upper, upper, walkers, row('D', '', ''), lower] : [upper, walkers, lower];
  return [...signs, ...panes];
}
