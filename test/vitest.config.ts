import { defineConfig } from 'vitest/config';
import { precompiled } from './support/precompiled.js';

export default defineConfig({
  plugins: process.env.UNBUNDLED === '1' ? [] : [precompiled()],
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup.ts'],
    // Generous, because these only end a wait for something that never comes.
    testTimeout: 90_000,
    expect: { poll: { timeout: 30_000, interval: 10 } },
    maxWorkers: 3,
    // Loading Ink afresh for each file would take longer than the tests.
    isolate: false,
    unstubGlobals: true,
    unstubEnvs: true,
  },
});
