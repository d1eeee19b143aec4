// The site's size, and the one-file edition.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { firstDumpKb, wholeSiteKb } from "./support/download";
import { openFiles } from "./support/drafts";
import { expect, test } from "./support/playground";

test("the download is within 1 MB before the first dump, and 3.5 MB in all", async ({ page, site }) => {
  expect(await firstDumpKb(page, site)).toBeLessThan(1000);
  expect(wholeSiteKb(site)).toBeLessThan(3500);
});

test("the one-file edition works from a disk, with no server", async ({ gimplet, page, site }, info) => {
  const file = info.outputPath("gimplet.html");
  execFileSync(process.execPath, ["--import", "tsx", "build/single-file.ts", site.folder, file]);
  await site.stop();
  await page.goto(pathToFileURL(file).href);
  await gimplet.paste("int half(int n) { if (n < 10) return 0; return n / 2; }");
  await expect(gimplet.pane("gimple")).toContainText("if (n <= 9)");
  await expect(gimplet.pane("graph").locator("svg").getByText("n <= 9")).toBeVisible();
  await openFiles(gimplet, { "a.c": Buffer.from("// J\xfcrgen M\xfcller", "latin1") });
  await gimplet.expectCode("// Jürgen Müller");
});
