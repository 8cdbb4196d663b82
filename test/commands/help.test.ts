import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { spell } from '../../source/commands/arguments.js';
import { grammars } from '../../source/commands/grammar/index.js';
import { commandHelpLines, helpLines } from '../../source/commands/help.js';

test.each([...grammars])(
  'the usage of %s names exactly the flags that it takes',
  (_, { usage, localUsage = [], flags = [] }) => {
    expect(new Set([...usage, ...localUsage].join(' ').match(/--[a-z-]+/g))).toEqual(
      new Set(flags.map(spell)),
    );
  },
);

test.each(['en', 'ko'])('help in %s fits 80 columns, and offers only what works there', (language) => {
  const [local, hosted] = [helpLines(language, false), helpLines(language, true)];
  const own = [...grammars.keys()].flatMap((name) => commandHelpLines(name, language, false));
  for (const name of grammars.keys())
    expect(local.join('\n')).toMatch(new RegExp(`^  (strikeball )?${name} `, 'm'));
  expect([...local, ...hosted, ...own].filter((line) => stringWidth(line) > 80)).toEqual([]);
  expect(local.join('\n')).toMatch(/strikeball import.*strikeball serve.*--data-dir/s);
  expect(hosted.join('\n')).toContain('strikeball baseball');
  expect(hosted.join('\n')).not.toMatch(/strikeball (import|solve|serve)|--data-dir/);
});
