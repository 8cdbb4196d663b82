import { expect, test } from 'vitest';
import { start } from '../support/ssh.js';

/** Prints V8's flags as they are set, and makes garbage under each load until that has set one. */
const script = `import { syncBuiltinESMExports } from 'node:module';
import v8 from 'node:v8';
const { setFlagsFromString } = v8;
let isSet;
v8.setFlagsFromString = (flag) => {
  setFlagsFromString(flag);
  console.log(flag);
  isSet = true;
};
syncBuiltinESMExports();
const { tuneCollector } = await import('./source/host/collector.ts');
tuneCollector();
for (const utilization of [0.5, 1, 0.5]) {
  performance.eventLoopUtilization = () => ({ utilization });
  for (isSet = false; !isSet; await new Promise(setImmediate)) globalThis.garbage = Array(10_000).fill({});
}`;

test('a major collection starts later in a rush than in a lull, by flags that V8 knows', async () => {
  const flags = ['--import', 'tsx', '--input-type', 'module', '--eval', script];
  const { code, stdout, stderr } = await start(process.execPath, flags).done;
  expect([code, stderr]).toEqual([0, '']);
  const percents = stdout.match(/(?<=trigger=)\d+/g) ?? [];
  expect(percents.filter((percent, index) => percent !== percents[index - 1])).toEqual(['55', '95', '55']);
});
