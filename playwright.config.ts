import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  // More than one needs Xvfb, since each takes a display of its own.
  workers: 1,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
