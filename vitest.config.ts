import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';
import { alias } from './scripts/lib/aliases.mjs';
import { boundImports } from './scripts/lib/bound-imports.mjs';

/** These play thousands of games or write large files. `npm run test:quick` leaves them out. */
const SLOW = [
  'tests/main/{campaigns,kills,season-corrections,spreadsheets}.test.ts',
  'tests/shared/**/properties.test.ts',
  'tests/shared/conformance.test.ts',
  'tests/shared/campaign/wars.test.ts',
  'tests/shared/core/upgrades.test.ts',
  'tests/shared/designer/{forms,playtest,starters}.test.ts',
  'tests/shared/engine/opponent.test.ts',
  'tests/shared/players/levels.test.ts',
  'tests/shared/sandbox/armoury.test.ts',
  'tests/shared/season/stable.test.ts',
  'tests/shared/workshop/{odds,playtest}.test.ts',
];

export default defineConfig(({ mode }) => ({
  plugins: [vue(), boundImports()],
  resolve: { alias },
  // Some tests play thousands of games, and the limit is there only to end a hang.
  test: {
    // No test leaves anything behind in a module, and loading the rules once for each file would take a minute.
    isolate: false,
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seeding.ts'],
    exclude: mode === 'quick' ? SLOW : [],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
  },
}));
