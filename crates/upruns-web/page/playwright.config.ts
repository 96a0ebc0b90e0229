import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  // These are reached only by a fault. No test depends on how quick the machine is.
  timeout: 300_000,
  expect: { timeout: 120_000 },
  use: { launchOptions: { executablePath: process.env.CHROMIUM }, actionTimeout: 30_000 },
});
