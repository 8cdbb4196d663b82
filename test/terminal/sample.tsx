import { Box, Text, useInput } from 'ink';
import SelectInput from 'ink-select-input';
import TextInput from 'ink-text-input';
import { type ReactElement, useState } from 'react';
import type { Size } from '../../source/terminal/connection.js';
import type { FullscreenApp } from '../../source/terminal/fullscreen.js';

const items = ['red', 'green', 'blue'].map((value) => ({ label: value, value }));

/** A menu and a prompt that lead to each other, with the stock components that lose keys unaided. */
function Sample({ size, log }: { size: Size; log(entry: string): void }): ReactElement {
  const [choice, setChoice] = useState<string>();
  const [draft, setDraft] = useState('');
  const [last, setLast] = useState('');
  const [broken, setBroken] = useState(false);
  useInput((input, key) => {
    if (input === '!') throw new Error('in a handler');
    if (input === '@') setBroken(true);
    if (!key.escape) return;
    setChoice(undefined);
    setDraft('');
  });
  if (broken) throw new Error('in a render');

  function submit(text: string): void {
    log(`${choice}:${text}`);
    setLast(`${choice}:${text}`);
    setDraft('');
  }

  return (
    <Box width={size.columns} height={size.rows} borderStyle="round" flexDirection="column">
      <Text bold color="green">
        숫자 야구 {size.columns}x{size.rows}
      </Text>
      <Text>last={last}.</Text>
      {choice ? (
        <TextInput value={draft} onChange={setDraft} onSubmit={submit} />
      ) : (
        <SelectInput items={items} onSelect={({ value }) => setChoice(value)} />
      )}
    </Box>
  );
}

export const sampleApp = (log: (entry: string) => void = () => {}): FullscreenApp => ({
  element: (size) => <Sample size={size} log={log} />,
  isAscii: () => false,
  tooSmall: () => ['It is too small'],
  busy: () => undefined,
  overflow: () => log('overflow'),
});
