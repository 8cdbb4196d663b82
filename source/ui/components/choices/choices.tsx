import type { ReactElement } from 'react';
import type { KeyView } from '../../../views/keys.js';
import { useSession } from '../../context.js';
import { innerWidth } from '../../layout.js';
import { List } from '../list/list.js';
import { ChoiceList, choiceListWidth } from './choice-list.js';
import type { Highlight } from './use-highlight.js';

type Props = { readonly choices: readonly KeyView[]; readonly highlight: Highlight };

/** Choices that take the room there is, and keep their highlight in sight. */
export function Choices({ choices, highlight: { cursor, move } }: Props): ReactElement {
  const width = Math.min(innerWidth(useSession().size), choiceListWidth(choices));
  return (
    <List total={choices.length} width={width} cursor={cursor}>
      {(start, end) => <ChoiceList {...{ choices, cursor, start, end }} onMove={move} />}
    </List>
  );
}
