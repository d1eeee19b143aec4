// The timeline of all passes, the panes that it opens, and virtual operands.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/playground";

const PROGRAM = `int choose(int x) {
  switch (x) { case 1: return 10; case 5: return 50; }
  return 0;
}
int plain(int y) { return y; }`;

const entry = (page: Page, pass: string): Locator => page.locator(`.timeline [data-pass="${pass}"]`);
const listed = (page: Page): Locator => page.locator(".timeline [data-pass]");

test("ssa leads to the later passes, of which those that change the function stand out", async ({ gimplet, page }) => {
  await gimplet.open(PROGRAM, "views=ssa");
  await expect(page.locator(".timeline")).toHaveCount(0);
  await gimplet.button("Later passes").click();
  await expect(listed(page)).toHaveText([
    /^original/,
    /^gimple/,
    /^lower/,
    /^cfg/,
    /^ssa/,
    /^switchlower_O0 \+/,
    /^optimized −/,
  ]);
  await entry(page, "switchlower_O0").click();
  await expect(gimplet.pane("ssa")).toHaveCount(0);
  await expect(gimplet.pane("switchlower_O0")).toContainText(/if \(x_\d\(D\) == 5\)/);
  await expect(gimplet.pane("switchlower_O0").locator(".about-pass")).toContainText("no jump table");
  await gimplet.clickOn(gimplet.editor, "return y");
  await expect(gimplet.pane("switchlower_O0")).toContainText("It changes nothing in plain.");
  await expect(entry(page, "optimized")).toHaveCount(0);
});

test("folded passes open too, and a link keeps the pane", async ({ gimplet, page }) => {
  await gimplet.open(PROGRAM, "views=ssa&timeline=1");
  await gimplet.button(/^Show the passes that change nothing: .*einline/).click();
  await entry(page, "einline").click({ modifiers: ["Shift"] });
  await expect(gimplet.pane("ssa")).toBeVisible();
  await gimplet.visit(await gimplet.share());
  await expect(gimplet.pane("einline")).toContainText("It changes nothing in choose.");
  await expect(entry(page, "einline")).toHaveAttribute("aria-pressed", "true");
  await expect(entry(page, "veclower")).toHaveCount(0);
});

test("the arrows go from change to change, and a diff stays a diff", async ({ gimplet }) => {
  await gimplet.open(PROGRAM, "views=ssa&timeline=1&diff=ssa");
  await gimplet.button("Next pass that changes the function").click();
  const lowered = gimplet.pane("switchlower_O0");
  await expect(lowered.locator(".removed", { hasText: "switch" })).toHaveCount(1);
  await expect(lowered.locator(".legend")).toContainText("series of comparisons");
  await expect(lowered.locator(".legend li:empty")).toHaveCount(0);
  await gimplet.button("Next pass that changes the function").click();
  await expect(gimplet.pane("optimized").locator(".removed").first()).toContainText("<L");
  await expect(gimplet.button("Next pass that changes the function")).toHaveAttribute("aria-disabled", "true");
});

test("a statement that a late pass has made is followed back to what it replaces", async ({ gimplet, page }) => {
  await gimplet.open(PROGRAM, "views=ssa,optimized");
  await gimplet.clickOn(gimplet.pane("optimized").locator(".rows"), "== 5");
  await gimplet.expectLit(gimplet.pane("ssa"), /^switch/);
  await expect(page.locator(".inspector")).toContainText("One of the comparisons");
  await gimplet.clickOn(gimplet.editor, "return 50");
  await gimplet.expectLit(gimplet.pane("optimized"), /= 50;/);
});

test("a pass with no dump says why", async ({ gimplet }) => {
  await gimplet.open(PROGRAM, "views=lower_vaarg,resx");
  await expect(gimplet.pane("lower_vaarg")).toContainText("No function here goes through this pass");
  await expect(gimplet.pane("resx")).toContainText("only with -fexceptions");
  await gimplet.open(PROGRAM, "views=optimized&gcc=8");
  await expect(gimplet.pane("optimized")).toContainText("only for GCC 15");
});

test("work that Gimplet lacks is an error at its place, and the other functions go on", async ({ gimplet }) => {
  const code = "typedef int v __attribute__((vector_size(16)));\nv f(v a, v b) { return a / b; }\nvoid sound(void) {}";
  await gimplet.open(code, "views=optimized");
  await expect(gimplet.problems).toContainText("veclower");
  await expect(gimplet.pane("optimized")).toContainText("void sound ()");
  await expect(gimplet.pane("optimized")).toContainText("f does not get this far");
});

test("virtual operands are an option, with .MEM explained", async ({ gimplet, page }) => {
  await gimplet.open("int g; int f(int n) { if (n) g = 1; return g; }", "views=ssa,graph&graph.ssa=1");
  await gimplet.button("Options").click();
  await page.getByLabel("Memory as .MEM").check();
  await gimplet.visit(await gimplet.share());
  await expect(gimplet.button("Options")).toContainText("--vops");
  await expect(gimplet.pane("graph")).toContainText("VUSE");
  await gimplet.clickOn(gimplet.pane("ssa"), "VDEF");
  await expect(page.locator(".inspector")).toContainText("A virtual definition");
  await gimplet.clickOn(gimplet.pane("ssa"), ".MEM_");
  await expect(page.locator(".inspector")).toContainText("state of all memory");
});
