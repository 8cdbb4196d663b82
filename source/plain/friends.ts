// A game between two friends at one keyboard, as lines.
import type { SeenBoard } from '../machine/seen.js';
import type { Messages } from '../text/index.js';
import { boardQuestion } from '../views/baseball/questions.js';
import { describeClue, describeReply, joined } from '../views/captions.js';
import { describeSecrets, describeTurn, describeWinner, sidesOf, turnOf } from '../views/friends.js';
import type { KeyView } from '../views/keys.js';
import type { ViewOf } from '../views/view.js';
import type { Page } from './page.js';
import { ask } from './questions.js';

const turnsIn = (seen?: SeenBoard): number => (seen?.attempts ?? 0) + (seen?.rival?.clues.length ?? 0);

export function* tellTurns(seen: SeenBoard, told: SeenBoard | undefined, t: Messages): Iterable<string> {
  const [first, second] = sidesOf(seen, t);
  for (let turn = turnsIn(told); turn < turnsIn(seen); turn++) {
    const { name, board } = turn % 2 === 0 ? first : second;
    const round = Math.floor(turn / 2);
    const clue = board.clues.at(round);
    if (clue?.kind !== 'guess') continue;
    yield `${name} #${round + 1} ${describeClue(clue, t)}`;
    yield describeReply(clue.reply, seen.size, t);
  }
}

export const reportWinner = (seen: SeenBoard, t: Messages): string[] => [
  describeWinner(seen, t),
  describeSecrets(seen, t),
];

export function friendPage(
  { seen, isGivingUp }: ViewOf<'friend'>,
  keys: readonly KeyView[],
  t: Messages,
): Page {
  const question = isGivingUp
    ? t.friends.givesUp(sidesOf(seen, t)[turnOf(seen)].name)
    : joined(describeTurn(seen, t), boardQuestion(seen, { for: 'guess' }, t));
  return { lines: ask(question, keys), game: seen };
}
