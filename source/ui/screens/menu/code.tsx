import type { ReactElement } from 'react';
import { Prompt } from '../../components/field/prompt.js';
import { BigText } from '../../components/text/big-text.js';
import { useSession } from '../../context.js';
import { isHuge } from '../../layout.js';
import { theme } from '../../theme.js';

/** A guest's return code, such as KMTR-ABCD, is the longest code. */
const [shortest, longest] = [4, 9];

export function CodePrompt(): ReactElement {
  const { t, size } = useSession();
  return (
    <Prompt
      title={t.rooms.enterCode}
      question={t.rooms.whichCode}
      about={t.rooms.codeKinds}
      picture={(text) => (
        <BigText scale={isHuge(size) ? 2 : 1} style={theme.accent}>
          {text.toUpperCase().slice(-longest).padEnd(shortest, '-')}
        </BigText>
      )}
      isWords
      keepsRefused
    />
  );
}
