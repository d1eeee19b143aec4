// The main path in a stock Firefox, which Playwright cannot drive; Puppeteer does, through WebDriver BiDi.

import { writeFileSync } from "node:fs";
import { type ElementHandle, launch, type Page } from "puppeteer-core";
import { test as base, expect } from "./support/playground";
import { findProgram } from "./support/programs";

const PROGRAM = `#include <stdio.h>
int main(void) { int n = 2; while (n < 10) n = n * n + 1; printf("got %d\\n", n); }`;

class Firefox {
  constructor(readonly page: Page) {}

  /** The texts of all that `selector` matches, run together. */
  text(selector: string): Promise<string> {
    return this.page.$$eval(selector, (found: Element[]) => found.map((element) => element.textContent).join(""));
  }

  async expectText(selector: string, text: string): Promise<void> {
    await expect.poll(() => this.text(selector), { message: selector }).toContain(text);
  }

  async press(button: string): Promise<void> {
    await this.page.locator(`::-p-xpath(//button[normalize-space()="${button}"])`).click();
  }

  /** Types over the text of the editor that is in front. */
  async type(text: string): Promise<void> {
    await this.page.locator(".tab:not([hidden]) .cm-content").click();
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await this.page.keyboard.down(modifier);
    await this.page.keyboard.press("a");
    await this.page.keyboard.up(modifier);
    await this.page.keyboard.press("Backspace");
    await this.page.keyboard.type(text);
  }
}

const test = base.extend<{ firefox: Firefox }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  firefox: async ({}, use) => {
    const executablePath = process.env.GIMPLET_FIREFOX ?? findProgram("firefox", "firefox-esr");
    if (!executablePath) throw new Error("Firefox is not on PATH. `cargo xtask test browser` installs it.");
    const browser = await launch({ browser: "firefox", executablePath, timeout: 0 });
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on("pageerror", (fault) => faults.push(fault));
    page.setDefaultTimeout(0);
    await page.setViewport({ width: 1280, height: 720 });
    await use(new Firefox(page));
    await browser.close();
    expect(faults).toEqual([]);
  },
});

test("the main path works in Firefox", async ({ firefox, site }, info) => {
  test.slow();
  const { page } = firefox;
  const [gimple, graph] = ['[data-view="gimple"]', '[data-view="graph"]'];

  await test.step("a first visit, and typing", async () => {
    await page.goto(site.url);
    await firefox.expectText(gimple, "return");
    await firefox.type(PROGRAM);
    await firefox.expectText(gimple, 'printf ("got %d\\n", n);');
    await firefox.expectText(gimple, "if (n <= 9)");
  });

  await test.step("the graph", async () => {
    await firefox.expectText(`${graph} .edge.back`, "back");
    await firefox.expectText(`${graph} svg`, "n <= 9");
  });

  await test.step("another pane", async () => {
    await firefox.press("ssa");
    await firefox.expectText('[data-view="ssa"]', "PHI");
  });

  await test.step("a selection", async () => {
    await page.locator(`${gimple} .row:has(.keyword) ~ .row > .temporary`).click();
    await firefox.expectText(".inspector", "a statement of its own");
    await firefox.expectText(`${gimple} .lit`, "_1");
    await firefox.expectText(".cm-content .lit", "n * n");
  });

  await test.step("a link, and Back", async () => {
    await firefox.press("Share");
    const field = page.locator(".share input");
    const link = await field.map((input) => input.value).wait();
    const other = new Firefox(await page.browser().newPage());
    await other.page.goto(link);
    await other.expectText('[data-view="ssa"]', "PHI");
    await other.expectText(".inspector", "a statement of its own");
    await other.page.close();
    await page.bringToFront();
    await page.keyboard.press("Escape");

    await page.evaluate('location.hash = "code=int%20theirs;"');
    await firefox.expectText(".cm-content", "int theirs;");
    await page.evaluate("history.back()");
    await firefox.expectText(gimple, "if (n <= 9)");
  });

  await test.step("the draft after a reload", async () => {
    await page.reload();
    await firefox.expectText('[data-view="ssa"]', "PHI");
    await firefox.press("File");
    await firefox.expectText(".draft", "int main(void)");
    await page.keyboard.press("Escape");
  });

  await test.step("a run", async () => {
    await firefox.press("run");
    await firefox.expectText('[data-view="run"] .executing', "n = 2;");
    await firefox.press("Step");
    await firefox.expectText('[data-view="run"] tr[data-name="n"] td', "2");
    await firefox.press("Run");
    await firefox.expectText(".run-output", "got 26");
  });

  await test.step("a script", async () => {
    await firefox.press("+ Pass");
    await firefox.expectText(".script-output", "n = 2;");
    await firefox.type('const PASS = #{ name: "mine", after: "cfg" }; fn execute(fun) { print("in " + fun.name); }');
    await firefox.expectText(".script-output", "in main");
  });

  await test.step("a file that is not UTF-8", async () => {
    const file = info.outputPath("latin1.c");
    writeFileSync(file, "// J\xfcrgen M\xfcller\n", "latin1");
    await firefox.press("File");
    const picker = (await page.waitForSelector("input[type=file]")) as ElementHandle<HTMLInputElement>;
    await picker.uploadFile(file);
    await firefox.expectText(".cm-content", "// Jürgen Müller");
  });
});
