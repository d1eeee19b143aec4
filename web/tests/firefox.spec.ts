// The main path in a stock Firefox, which Playwright cannot drive; Puppeteer does, through WebDriver BiDi.

import { launch } from "puppeteer-core";
import { expect, test } from "./support/playground";
import { findProgram } from "./support/programs";

const firefox = findProgram("firefox", "firefox-esr");

test("in Firefox, typing shows dumps and the graph, a click explains, and the link reopens", async ({ site }) => {
  test.skip(!firefox, "Firefox is not on PATH");
  const browser = await launch({ browser: "firefox", executablePath: firefox, timeout: 0 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(0);
    await page.setViewport({ width: 1280, height: 720 });
    const expectText = (selector: string, text: string): Promise<void> =>
      expect
        .poll(() => page.evaluate((at: string) => document.querySelector(at)?.textContent ?? "", selector))
        .toContain(text);

    await page.goto(`${site.url}#code=&views=gimple,graph`);
    await page.locator(".cm-content").click();
    await page.keyboard.type("int f(int n) { while (n < 10) n = n * n + 1; return n; }");
    await expectText('[data-view="gimple"]', "if (n <= 9)");
    await expectText('[data-view="graph"] .edge.back', "back");
    await expectText('[data-view="graph"]', "return");
    await page.locator('[data-view="gimple"] .row:has(.keyword) ~ .row > .temporary').click();
    await expectText(".inspector", "Temporary");

    await page.locator(".menu.primary > button").click();
    const link = await page
      .locator(".share input")
      .map((field) => field.value)
      .wait();
    await page.goto("about:blank");
    await page.goto(link);
    await expectText('[data-view="gimple"]', "_1 = n * n;");
    await expectText(".inspector", "Temporary");
  } finally {
    await browser.close();
  }
});
