// On a phone, what the user has tapped or was sent stays in sight.

import { example, expect, test } from "./support/playground";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const LONG = `int f(int n) {\n${Array.from({ length: 60 }, (_, k) => `  n = n * ${k + 100};\n`).join("")}  return n;\n}`;

for (const view of ["code", "gimple"]) {
  test(`the inspector does not cover the line that was tapped in ${view}`, async ({ gimplet, page }) => {
    await gimplet.open(LONG, `views=gimple&front=${view}`);
    await expect(view === "code" ? gimplet.editor : gimplet.pane(view)).toBeVisible();
    const { text, middle } = await page.evaluate(() => {
      const line = document.elementFromPoint(110, 810)?.closest(".row, .cm-line") as Element;
      const { top, bottom } = line.getBoundingClientRect();
      return { text: line.textContent.trim(), middle: (top + bottom) / 2 };
    });
    expect(text).toContain("n * ");
    await page.touchscreen.tap(110, middle);
    await expect(gimplet.inspector).toBeVisible();
    await expect(page.locator(".row:visible, .cm-line:visible", { hasText: text })).toBeInViewport({ ratio: 0.9 });
  });
}

test("a shared run opens on the run, where a fault shows its lines and leads to them", async ({ gimplet }) => {
  await gimplet.open(example("dangling"), "views=gimple,run&run.step=end");
  const freed = gimplet.pane("run").getByRole("button", { name: "it was freed here" });
  await expect(freed).toContainText(/Line \d+.*free\(p\)/);
  await freed.tap();
  await gimplet.expectLit(gimplet.editor, "free(p)");
  await expect(gimplet.editor.locator(".lit").first()).toBeInViewport();
});

test("a link opens on what was in front", async ({ gimplet }) => {
  await gimplet.open(example("dangling"), "views=gimple,run&run.step=3");
  await gimplet.toggle("gimple");
  await gimplet.visit(await gimplet.share());
  await expect(gimplet.pane("gimple")).toBeVisible();
  await gimplet.button("C code").tap();
  await gimplet.visit(await gimplet.share());
  await expect(gimplet.editor).toBeVisible();
});

test("a pane that comes to the front opens at its change, with its pass in sight", async ({ gimplet, page }) => {
  await gimplet.open(example("first-visit"), "views=optimized&opt=1&pin=dumps");
  await page.locator(".strip").getByRole("button", { name: "optimized" }).tap();
  await expect(page.locator('.timeline li [aria-pressed="true"]')).toBeInViewport();
  await expect(page.locator(".present .row", { hasText: "<bb 2>" }).first()).toBeInViewport();
});

test("a lesson's card is whole above a short program", async ({ gimplet }) => {
  await gimplet.visit("#lesson=inlining&sheet.step=1");
  await expect(gimplet.button(/Next step/)).toBeInViewport({ ratio: 1 });
});

test("an open pass that the strip lacks is one tap from the code", async ({ gimplet, page }) => {
  await gimplet.open("int f(int a) { int b = 2; return a * b; }", "views=ccp1&opt=1");
  await page.locator(".strip").getByRole("button", { name: "ccp1" }).tap();
  await expect(gimplet.pane("ccp1")).toBeVisible();
});
