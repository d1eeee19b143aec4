// Drafts: the user's text is never lost.

import { readFileSync } from "node:fs";
import { expect, Playground, test } from "./support/playground";

async function expectDrafts(gimplet: Playground, titles: string[]): Promise<void> {
  await expect(async () => {
    await gimplet.button("File").click();
    const listed = await gimplet.page.locator(".draft code").allTextContents();
    await gimplet.page.keyboard.press("Escape");
    expect(listed.sort()).toEqual(titles);
  }).toPass();
}

test("a draft survives a reload, and greets a new tab", async ({ gimplet, page, context, site }) => {
  await gimplet.visit();
  await gimplet.paste("int mine;");
  await gimplet.toggle("ssa");
  await page.reload();
  await gimplet.expectCode("int mine;");
  await expect(gimplet.pane("ssa")).toBeVisible();
  await gimplet.paste("int mine_still;");
  await expectDrafts(gimplet, ["int mine_still;"]);

  const other = new Playground(await context.newPage(), site);
  await other.visit();
  await other.expectCode("int mine_still;");
});

test("two tabs keep two drafts", async ({ gimplet, context, site }) => {
  await gimplet.visit();
  await gimplet.paste("int first;");
  await expectDrafts(gimplet, ["int first;"]);
  const other = new Playground(await context.newPage(), site);
  await other.visit();
  await other.paste("int second;");
  await Promise.all([gimplet.page.reload(), other.page.reload()]);
  await gimplet.expectCode("int first;");
  await other.expectCode("int second;");
  await expectDrafts(other, ["int first;", "int second;"]);
});

test("opening a link or an example, and editing it, leaves the draft alone", async ({ gimplet }) => {
  await gimplet.visit();
  await gimplet.paste("int mine;");
  await gimplet.open("int theirs;");
  await gimplet.paste("int theirs_edited;");
  await gimplet.choose("Examples", /combine/);
  await gimplet.paste("int example_edited;");
  await expectDrafts(gimplet, ["int example_edited;", "int mine;", "int theirs_edited;"]);
  await gimplet.choose("File", /^int mine;/);
  await gimplet.expectCode("int mine;");
});

const BROKEN_STORAGE: Record<string, () => void> = {
  full: () => {
    Storage.prototype.setItem = (): never => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  off: () => {
    const get = (): never => {
      throw new DOMException("off", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${state} the page works, says so, and keeps drafts while open`, async ({ gimplet, page }) => {
    await page.addInitScript(breakStorage);
    await gimplet.visit();
    await gimplet.paste("int f(void) { return 42; }");
    await expect(gimplet.pane("gimple")).toContainText("42");
    await expect(gimplet.notice).toContainText("cannot be saved");
    await gimplet.choose("Examples", /combine/);
    await gimplet.choose("File", /^int f/);
    await gimplet.expectCode("int f(void) { return 42; }");
  });
}

test("what the first version stored is still read", async ({ gimplet, page, site }) => {
  const stored = JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8"));
  const store = async (area: "localStorage" | "sessionStorage", items: Record<string, string>): Promise<void> => {
    await page.goto(`${site.url}offline.js`);
    await page.evaluate(([area, items]) => void Object.assign(window[area], items), [area, items] as const);
    await gimplet.visit();
  };
  await store("localStorage", stored.local);
  await gimplet.expectCode("int newer(int x) { return x % 2; }");
  await expect(gimplet.pane("graph")).toContainText("idom");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await store("sessionStorage", stored.tab);
  await expect(gimplet.pane("lower")).toContainText("shown");
  await gimplet.paste("int replaces_older;");
  await expectDrafts(gimplet, ["int newer(int x) { return x % 2; }", "int replaces_older;"]);
});
