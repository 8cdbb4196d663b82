import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../terminal/connection.js';
import { menuChoices } from '../../views/choices.js';
import type { ViewOf } from '../../views/view.js';
import { Choices } from '../components/choices.js';
import { Frame } from '../components/frame.js';
import { pickingHints } from '../components/hints.js';
import { Logo, logoSize, SmallLogo } from '../components/logo.js';
import { useSession } from '../context.js';
import { theme } from '../theme.js';

/** A blank row and a sentence. Around the title, two blank rows and the tagline. */
const aboutRows = 2;
const aroundTitle = 3;

export function Menu({ shelf }: ViewOf<'menu'>): ReactElement {
  const { view, t } = useSession();
  const choices = menuChoices(view, shelf);

  function draw(room: Size): ReactElement {
    const spare = room.rows - choices.length - aboutRows - aroundTitle;
    const hasLogo = spare >= logoSize.rows && room.columns >= logoSize.columns;
    return (
      <>
        {spare >= 1 && (
          <Box flexDirection="column" alignItems="center" rowGap={1} marginBottom={1}>
            {hasLogo ? <Logo /> : <SmallLogo />}
            <Text>{theme.muted(t.menu.tagline)}</Text>
          </Box>
        )}
        <Choices choices={choices} mostRows={room.rows}>
          {(choice) =>
            hasLogo && (
              <Box marginTop={1} height={1}>
                <Text wrap="truncate">{choice?.about}</Text>
              </Box>
            )
          }
        </Choices>
      </>
    );
  }

  return (
    <Frame title="Strikeball" hints={[...pickingHints(t), { keys: 'q', does: t.keys.quit }]} escape="nowhere">
      {draw}
    </Frame>
  );
}
