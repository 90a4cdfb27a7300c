import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/*.test.js'],
    globalSetup: 'tests/support/setup.js',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The tests run the build as it ships, so Node loads it untransformed.
    server: { deps: { external: [/\/dist\//] } },
  },
});
