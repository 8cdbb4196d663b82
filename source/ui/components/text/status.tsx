import type { ReactElement } from 'react';
import { describeNotice } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { type Style, theme } from '../../theme.js';
import { Label } from './label.js';

/** The one line beside a question. A refusal takes its place, so nothing else has to move. */
export function Status({ children, style }: { children?: string; style?: Style }): ReactElement {
  const { view, t } = useSession();
  const refusal = view.notice?.kind === 'refused' ? describeNotice(view.notice, t).text : undefined;
  return (
    <Label height={1} style={refusal ? theme.error : style}>
      {refusal ?? children}
    </Label>
  );
}
