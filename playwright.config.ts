import { defineConfig } from '@playwright/test';
import { IS_VIRTUAL } from './tests/e2e/display';

// The tests launch Electron themselves, so Playwright needs no browser of its own.
export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  // Each test has a library and a profile of its own, and much of its time goes in waiting.
  workers: IS_VIRTUAL ? 2 : 1,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
