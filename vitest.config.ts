import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: [
      'test/browser/!(duel.test.ts)',
      'test/cluster/**',
      'test/engines/**',
      'test/package/**',
      '**/node_modules/**',
    ],
    // Much of a browser or server test is waiting, so no core is kept back.
    maxWorkers: '100%',
    // Tests wait for events; these limits only end one that hangs.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
