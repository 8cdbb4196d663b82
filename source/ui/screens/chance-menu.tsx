import { Text } from 'ink';
import type { ReactElement } from 'react';
import { allDigits } from '../../engines/baseball.js';
import { chanceChoices } from '../../views/choices.js';
import type { ViewOf } from '../../views/view.js';
import { BoardFrame } from '../components/board-frame.js';
import { Buttons } from '../components/buttons.js';
import { pickingHints } from '../components/hints.js';
import { Status } from '../components/status.js';
import { useSession } from '../context.js';
import { theme } from '../theme.js';
import { BoardMenu } from './board-menu.js';

/** Which chance, and then its position and number. */
export function ChanceMenu({ seen, asking }: ViewOf<'board'>): ReactElement {
  const { t } = useSession();
  const { baseball } = t;
  if (asking.for === 'chance') {
    return (
      <BoardMenu seen={seen} question={baseball.whichChance(seen.points)} choices={chanceChoices(seen, t)} />
    );
  }
  const isNumber = asking.for === 'number';
  const question = isNumber ? baseball.whichNumber(asking.position) : baseball.whichPosition(seen.size);
  const digits = [...allDigits.slice(0, isNumber ? undefined : seen.size)];
  return (
    <BoardFrame seen={seen} hints={pickingHints(t, '←→')} questionRows={3}>
      <Text>{theme.heading(question)}</Text>
      <Buttons key={asking.for} choices={digits.map((key) => ({ key, label: key }))} />
      <Status />
    </BoardFrame>
  );
}
