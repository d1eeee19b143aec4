// Breakpoints stay on their statements, and no press of a button is lost.

import type { Locator } from "@playwright/test";
import { expect, type Playground, test } from "./support/playground";

const CODE = `int twice(int n) { return 2 * n; }
int main(void) {
  int sum = 0;
  for (int i = 0; i < 3; i++) {
    int d = twice(i);
    sum += d;
  }
  return sum;
}`;

function row(gimplet: Playground, text: string | RegExp): Locator {
  return gimplet.pane("run").locator(".row", { hasText: text }).last();
}

async function expectStops(gimplet: Playground, statements: RegExp[]): Promise<void> {
  await gimplet.settled();
  await expect(gimplet.pane("run").locator(".run-stop")).toHaveText(statements);
}

async function chooseStage(gimplet: Playground, stage: string): Promise<void> {
  await gimplet.page.getByLabel("Stage to run").selectOption(stage);
}

test("a breakpoint follows its statement through edits, and goes with it", async ({ gimplet, page }) => {
  await gimplet.open(CODE, "views=run");
  await row(gimplet, "sum = sum + d;").locator(".gutter").click();
  await gimplet.clickOn(gimplet.editor, "int d");
  await page.keyboard.press("End");
  await page.keyboard.type("\nd = d * d + 1");
  await expect(gimplet.problems).toBeVisible();
  await expectStops(gimplet, [/sum = sum \+ d;/]);
  await gimplet.button("Fix").click();
  await expect(row(gimplet, "d * d")).toBeVisible();
  await expectStops(gimplet, [/sum = sum \+ d;/]);

  await gimplet.clickOn(gimplet.editor, "sum += d");
  for (const key of ["End", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.type(" * 7");
  await expect(row(gimplet, "d * 7")).toBeVisible();
  await expectStops(gimplet, [/sum = (sum \+ _\d|_\d \+ sum);/]);
  await page.keyboard.press("Alt+ArrowUp");
  await expectStops(gimplet, [/sum = (sum \+ _\d|_\d \+ sum);/]);
  await gimplet.visit(await gimplet.share());
  await gimplet.button("Run").click();
  await expect(gimplet.pane("run").locator(".run-stop.run-next")).toContainText("sum = ");

  await gimplet.clickOn(gimplet.editor, "sum += d");
  await page.keyboard.press("ControlOrMeta+Shift+k");
  await expectStops(gimplet, []);
  await expect(gimplet.pane("run").locator(".pane-note")).toHaveCount(0);
});

test("a breakpoint is at its statement in every stage, or waits for one that has it", async ({ gimplet }) => {
  await gimplet.open(CODE, "views=run");
  for (const text of ["if (i <= 2)", / = sum;/, /^\W*return D/]) await row(gimplet, text).locator(".gutter").click();
  for (const stage of ["gimple", "lower", "eh", "ssa", "cfg"]) {
    await chooseStage(gimplet, stage);
    await expectStops(gimplet, [/if \(i\w* <= 2\)/, / = sum\w*;/, /return /]);
  }
  await gimplet.choose("More for run", "Clear all breakpoints");
  await chooseStage(gimplet, "ssa");
  await row(gimplet, /# i_\d+ = PHI/)
    .locator(".gutter")
    .click();
  await chooseStage(gimplet, "cfg");
  await expect(gimplet.pane("run")).toContainText("One breakpoint is on a statement that this stage does not have.");
  await chooseStage(gimplet, "ssa");
  await expectStops(gimplet, [/# i_\d+ = PHI/]);
});

test("a click beside a goto that is only an edge stops where it leads", async ({ gimplet }) => {
  await gimplet.open(CODE, "views=run");
  await row(gimplet, "goto <bb 3>").locator(".gutter").click();
  await expectStops(gimplet, [/d = twice \(i\);/]);
  await row(gimplet, "goto <bb 4>").locator(".gutter").click();
  await expectStops(gimplet, [/d = twice \(i\);/, /if \(i <= 2\)/]);
});

test("a link that gives lines of the dump opens on them, and they then stay too", async ({ gimplet }) => {
  await gimplet.open(CODE, "views=run");
  const line = Number(await row(gimplet, "sum = sum + d;").getAttribute("data-row")) + 1;
  await gimplet.open(CODE, `views=run&run.breakpoints=${line}`);
  await expectStops(gimplet, [/sum = sum \+ d;/]);
  await gimplet.paste(CODE.replace("int sum = 0;", "int sum = 0;\n  sum++;").replace("return sum", "return -sum"));
  await expect(row(gimplet, "-sum")).toBeAttached();
  await expectStops(gimplet, [/sum = sum \+ d;/]);
});

test("presses that come quicker than the answers all count", async ({ gimplet }) => {
  await gimplet.open(CODE, "views=run");
  await gimplet.expectLit(gimplet.pane("run"), "sum = 0;", ".executing");
  await gimplet.page.locator(".run-buttons").evaluate((group: Element) => {
    const buttons = [...group.querySelectorAll("button")];
    for (const name of ["Step", "Over", "Over", "Over", "Over", "Over", "Over", "Step", "Out", "Step", "Back"]) {
      buttons.find((button) => button.textContent === name)?.click();
    }
  });
  await expect(gimplet.pane("run").locator('tr[data-name="d"] td')).toHaveText("2");
  await expect(gimplet.pane("run").locator(".run")).toHaveAttribute("data-busy", "false");
  await gimplet.expectLit(gimplet.pane("run"), "sum = sum + d;", ".executing");
});

test("GCC's panes say that they are not for the chosen target", async ({ gimplet }) => {
  await gimplet.open(CODE, "views=gimple,run,layout&target=i386-linux-gnu");
  for (const view of ["gimple", "run"]) await expect(gimplet.pane(view)).toContainText("For x86-64 Linux, not i386");
  await expect(gimplet.pane("layout").locator(".pane-note")).toHaveCount(0);
  await gimplet.open(CODE, "views=gimple,run");
  await expect(gimplet.page.locator(".pane-note")).toHaveCount(0);
});
