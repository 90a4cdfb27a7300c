import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.js'],
    globalSetup: 'tests/support/setup.js',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // One worker for each core: the default leaves one of two idle.
    maxWorkers: '100%',
    // Loading the source anew for each file would take a fifth of the run.
    isolate: false,
  },
});
