import { Box, Text } from 'ink';
import { render } from 'ink-testing-library';
import { act } from 'react';
import { expect, test, vi } from 'vitest';
import { useRows } from '../../../source/ui/components/list.js';
import { SessionContext } from '../../../source/ui/context.js';

/** The heights that a list of nine rows is rendered at, in a box with this much room. */
async function heightsIn(room: number): Promise<number[]> {
  const heights: number[] = [];
  function List() {
    const { box, wanted, height } = useRows(9);
    heights.push(height);
    return (
      <Box ref={box} height={wanted}>
        <Text>list</Text>
      </Box>
    );
  }
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  const app = await act(async () =>
    render(
      <SessionContext value={{ size: { columns: 41, rows: 13 }, isActive: true } as never}>
        <Box flexDirection="column" height={room}>
          <List />
        </Box>
      </SessionContext>,
    ),
  );
  await act(async () => app.unmount());
  return heights;
}

test('a list learns how many of its rows are in sight, and renders again only if some are not', async () => {
  expect(await heightsIn(5)).toEqual([9, 5]);
  expect(await heightsIn(7)).toEqual([9, 7]);
  expect(await heightsIn(12)).toEqual([9]);
});
