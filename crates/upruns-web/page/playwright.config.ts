import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  // These are reached only by a fault. No test depends on how quick the machine is.
  timeout: 600_000,
  expect: { timeout: 400_000 },
  use: { launchOptions: { executablePath: process.env.CHROMIUM }, actionTimeout: 30_000 },
});
