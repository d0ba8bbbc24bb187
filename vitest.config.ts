import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';
import { alias } from './scripts/lib/aliases.mjs';

export default defineConfig({
  plugins: [vue()],
  resolve: { alias },
  // Some tests play thousands of games, and the limit is there only to end a hang.
  test: {
    // No test leaves anything behind in a module, and loading the rules once for each file would take a minute.
    isolate: false,
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
  },
});
