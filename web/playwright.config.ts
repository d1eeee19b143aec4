// The browser tests drive the built site. They wait for what the page shows, never for a time.

import { defineConfig } from "@playwright/test";
import { findProgram } from "./tests/support/programs";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    actionTimeout: 60_000,
    permissions: ["clipboard-read", "clipboard-write"],
    // Only the offline tests want the service worker, which downloads the whole site.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.GIMPLET_BROWSER ?? findProgram("chromium", "google-chrome") },
  },
});
