import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { spell } from '../../source/commands/arguments.js';
import { grammars } from '../../source/commands/grammar/index.js';
import { helpLines } from '../../source/commands/help.js';
import { commands } from '../../source/text/commands.js';

test.each([...grammars])(
  'the usage of %s names exactly the flags that it takes',
  (_, { usage, flags = [] }) => {
    expect(new Set(usage.join(' ').match(/--[a-z-]+/g))).toEqual(new Set(flags.map(spell)));
  },
);

test.each(Object.entries(commands))(
  'help in %s fits 80 columns, and offers only what works there',
  (_, t) => {
    const [local, hosted] = [helpLines(t, false), helpLines(t, true)];
    expect([...local, ...hosted].filter((line) => stringWidth(line) > 80)).toEqual([]);
    expect(local.join('\n')).toMatch(/strikeball import.*strikeball serve.*--data-dir/s);
    expect(hosted.join('\n')).toContain('strikeball baseball');
    expect(hosted.join('\n')).not.toMatch(/strikeball (import|solve|serve)|--data-dir/);
  },
);
