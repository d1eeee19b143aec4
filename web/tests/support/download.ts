// How much a visitor downloads, in kilobytes as a server that compresses would send them.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import type { Site } from "./site";

function kilobytes(site: Site, names: Iterable<string>): number {
  const files = [...names].map((name) => join(site.folder, name)).filter((file) => statSync(file).isFile());
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}

export function wholeSiteKb(site: Site): number {
  return kilobytes(site, readdirSync(site.folder, { recursive: true, encoding: "utf8" }));
}

/** Counts what a first visit asks for until its dump is on the page. */
export async function firstDumpKb(page: Page, site: Site): Promise<number> {
  const asked = new Map<string, number>();
  page.context().on("requestfinished", (request) => asked.set(request.url(), request.timing().startTime));
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector('[data-view="gimple"]')?.textContent.includes("return")) self.firstDump ??= Date.now();
  }).observe(document, { subtree: true, childList: true });`);
  await page.goto(site.url);
  await page.locator('[data-view="gimple"]', { hasText: "return" }).waitFor();
  const shown: number = await page.evaluate("self.firstDump");
  await page.waitForLoadState("networkidle");
  const early = [...asked].filter(([url, start]) => start < shown && url.startsWith(site.url));
  return kilobytes(site, new Set(early.map(([url]) => url.slice(site.url.length) || "index.html")));
}
