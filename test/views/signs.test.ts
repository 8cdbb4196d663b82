import { expect, test } from 'vitest';
import { bridgeEngine } from '../../source/engines/bridge.js';
import { signsFor } from '../../source/engines/signs/make.js';
import { messagesIn } from '../../source/text/index.js';
import { firstStepShown } from '../../source/ui/components/bridge/sign-rows.js';
import { hintAfter, signsNear } from '../../source/views/signs.js';

const signsOf = (text: string) =>
  text.split(' ').map((sign) => {
    const [from = 0, to = 0, upper = 0] = sign.split(/[-:]/).map(Number);
    return { from, to, upper };
  });

test.each([
  ['', '1-3:3', 'Step 1 is upper. Steps 1 to 3 are all upper.'],
  ['D', '1-3:0', 'Step 2 is lower. Steps 1 to 3 have no upper.'],
  ['UDU', '1-5:2', 'Step 4 is lower. Steps 1 to 5 have two upper, and they are behind you.'],
  ['UD', '1-4:3', 'Step 3 is upper. Steps 1 to 4 have three upper, and two are left for the last two steps.'],
  ['', '1-4:2 2-4:1', 'Step 1 is upper. Steps 1 to 4 have two upper. Steps 2 to 4 take only one.'],
  [
    'U',
    '1-5:2 3-4:1',
    'Step 2 is lower. Steps 1 to 5 have two upper, and one is still to come. Steps 3 to 4 take that one.',
  ],
  [
    '',
    '1-3:2 2-6:1',
    'Step 1 is upper. Steps 1 to 3 have two upper. Steps 2 to 6 have one upper, so steps 2 to 3 can take only one.',
  ],
  [
    '',
    '1-3:1 2-4:2',
    'Step 1 is lower. Steps 1 to 3 have one upper. Steps 2 to 4 have two upper, so one must be in steps 2 to 3.',
  ],
])('after "%s", the signs %s say: %s', (crossed, signs, text) => {
  expect(hintAfter(crossed, signsOf(signs), messagesIn('en'))).toEqual({ text, signs: signsOf(signs) });
});

test('the signs that a step follows from are whole in a window of nine steps, and repeated in plain mode', () => {
  for (let index = 0; index < 100; index++) {
    const bridge = bridgeEngine.secretAt({ size: 20 }, (index * 2654435761) % 2 ** 20);
    const signs = signsFor(bridge);
    for (let step = 1; step <= 20; step++) {
      const crossed = bridge.slice(0, step - 1);
      const needed = hintAfter(crossed, signs, messagesIn('ko'))?.signs ?? [];
      const first = firstStepShown({ size: 20, signs, crossed }, 9);
      expect(needed.length).toBeGreaterThan(0);
      expect(needed.filter(({ from, to }) => from < first || to >= first + 9)).toEqual([]);
      expect(signsNear(signs, step)).toEqual(expect.arrayContaining([...needed]));
    }
  }
});
