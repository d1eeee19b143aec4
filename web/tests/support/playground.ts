// The page as a test sees it. Every test also fails on a script error, a breach of the content security policy,
// or a request that leaves the site.

import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Site, serve } from "./site";

export { expect };

export function example(name: string): string {
  return readFileSync(`examples/${name}.c`, "utf8");
}

export class Playground {
  readonly editor: Locator;
  readonly inspector: Locator;
  readonly problems: Locator;
  readonly notice: Locator;

  constructor(
    readonly page: Page,
    readonly site: Site,
  ) {
    this.editor = page.locator(".editor-side .cm-content:visible");
    this.inspector = page.locator(".inspector");
    this.problems = page.locator(".problems");
    this.notice = page.locator(".notice");
  }

  /** Loads the page afresh, with a fragment or without. */
  async visit(fragment = ""): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(this.site.url + fragment);
    await this.settled();
  }

  /** Opens a plain link. `settings` is the rest of it: `views=ssa&raw=1`. */
  async open(code: string, settings = "views=gimple,graph"): Promise<void> {
    await this.visit(`#code=${encodeURIComponent(code)}&${settings}`);
  }

  /** Waits until the engine has answered for the page as it is. */
  async settled(): Promise<void> {
    await expect(this.page.locator(".app")).toHaveAttribute("data-busy", "false");
  }

  pane(view: string): Locator {
    return this.page.locator(`[data-view="${view}"]`);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Opens or closes a view in the strip. */
  async toggle(view: string): Promise<void> {
    await this.page.locator(".strip").getByRole("button", { name: view, exact: true }).click();
  }

  async choose(menu: string, item: string | RegExp): Promise<void> {
    await this.button(menu).click();
    await this.button(item).click();
  }

  /** Replaces the text, as a paste does. */
  async paste(code: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(code);
  }

  async expectCode(code: string): Promise<void> {
    await expect(this.editor.locator(".cm-line")).toHaveText(code.split("\n"));
  }

  /** The middle of the first character of `text`, where it first stands within `area`. */
  async pointAt(area: Locator, text: string): Promise<[x: number, y: number]> {
    await expect(area).toContainText(text);
    return area.evaluate((element: Element, wanted: string): [number, number] => {
      let offset = (element.textContent ?? "").indexOf(wanted);
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode() as Text; ; node = walker.nextNode() as Text) {
        if (offset < node.length) {
          node.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
          const range = document.createRange();
          range.setStart(node, offset);
          range.setEnd(node, offset + 1);
          const box = range.getBoundingClientRect();
          return [box.left + box.width / 3, box.top + box.height / 2];
        }
        offset -= node.length;
      }
    }, text);
  }

  async clickOn(area: Locator, text: string): Promise<void> {
    await this.page.mouse.click(...(await this.pointAt(area, text)));
  }

  /** The lit text within `area`, run together. */
  async expectLit(area: Locator, text: string | RegExp, light = ".lit"): Promise<void> {
    const lit = async (): Promise<string> => (await area.locator(light).allTextContents()).join("");
    await (typeof text === "string" ? expect.poll(lit).toBe(text) : expect.poll(lit).toMatch(text));
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Presses Share, and gives the fragment of the link that it copied. */
  async share(): Promise<string> {
    await this.button("Share").click();
    await expect(this.page.getByText("Link copied.")).toBeVisible();
    const link = await this.clipboard();
    expect(link).toContain(`${this.site.url}#v1=`);
    return new URL(link).hash;
  }

  /** The name and contents of the file that `act` saves. */
  async download(act: () => Promise<void>): Promise<{ name: string; bytes: Buffer }> {
    const [saved] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
  }
}

interface Fixtures {
  site: Site;
  gimplet: Playground;
  /** What went wrong behind the scenes. A test that causes a fault on purpose removes it. */
  faults: string[];
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },
  faults: async ({ context, site }, use) => {
    const faults: string[] = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (line) => /Content Security Policy|panicked/.test(line.text()) && faults.push(line.text()));
    context.on(
      "request",
      (sent) => /^http/.test(sent.url()) && !sent.url().startsWith(site.url) && faults.push(sent.url()),
    );
    await use(faults);
    expect(faults).toEqual([]);
  },
  gimplet: async ({ page, site, faults: _ }, use) => use(new Playground(page, site)),
});
