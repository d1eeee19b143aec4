// Themes, accessibility, the keyboard, resizing and the phone.

import { expectAccessible } from "./support/accessibility";
import { example, expect, test } from "./support/playground";
import { HOMEWORK, question } from "./support/sheets";

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`${colorScheme} theme`, () => {
    test.use({ colorScheme });
    test.slow();

    test("axe finds nothing serious in any view", async ({ gimplet, page }) => {
      await gimplet.open(`${example("linked-list")}int main(void) { return total(0); }`, "views=original&diff=lower");
      await gimplet.clickOn(gimplet.editor, "+=");
      const views = await page.locator(".strip .branch button").allTextContents();
      for (const [at, view] of views.entries()) {
        if (at > 0) await gimplet.toggle(view);
        await gimplet.settled();
        await expect(gimplet.pane(view)).not.toContainText("Working…");
        if (at % 3 === 2 || at === views.length - 1) await expectAccessible(page, view);
      }
    });

    test("axe finds nothing serious in the optimiser's timeline", async ({ gimplet, page }) => {
      await gimplet.open("int f(void) { int x = 4; return x * 2; }", "views=ccp1,graph&opt=2&diff=all&life=1");
      await gimplet.clickOn(gimplet.editor, "return");
      await expect(page.locator(".lives")).toContainText("return 8;");
      await expectAccessible(page, "the timeline");
    });

    test("axe finds nothing serious around a pass", async ({ gimplet, page }) => {
      await gimplet.visit();
      await gimplet.choose("Examples", /Write a pass/);
      await gimplet.clickOn(gimplet.pane("passes"), "<< 3");
      await gimplet.button("Tuple").click();
      await gimplet.button("Did my pass break it?").click();
      await expect(page.locator(".trial")).toContainText("Before:");
      await expectAccessible(page, "the tab");
      await gimplet.choose("More for the pass", "Export to real GCC…");
      await expect(gimplet.button("Download README.md")).toBeVisible();
      await expectAccessible(page, "the export");
    });

    test("axe finds nothing serious in Help, in the primer, on a projector and in an embed", async ({
      gimplet,
      page,
    }) => {
      await gimplet.visit();
      await gimplet.button("Help").click();
      for (const topic of ["Keys", "Glossary", "Using the page"]) {
        await gimplet.button(topic).click();
        await expectAccessible(page, topic);
      }
      const scenes = [
        "views=gimple&script=//&tab=script&script.manual=primer",
        "views=gimple&script=//&tab=script&script.manual=reference",
        "views=optimized&opt=1&pin=dumps&present=1&editor=hidden",
        "views=graph&pin=graphs&pin.code=int%20main(){}",
        "views=dataflow&dataflow.step=2&max=dataflow&present=1",
        "views=ccp1,run&opt=1&knew=1&run.step=3&embed=1",
      ];
      for (const scene of scenes) {
        await gimplet.open(example("first-visit"), scene);
        await expect(page.locator("[data-busy=true]")).toHaveCount(0);
        await expectAccessible(page, scene);
      }
    });

    test("axe finds nothing serious in a sheet that is answered or written", async ({ gimplet, page }) => {
      await gimplet.visit(`#sheet=${encodeURIComponent(HOMEWORK)}&sheet.step=2&answer.2.4.in.3=x&reveal.answer.1=1`);
      await expect(question(page, "2.4")).toContainText("0 of 2 right");
      await expectAccessible(page, "the questions");
      await gimplet.choose("More for the sheet", "Edit the sheet");
      await gimplet.choose("More for the sheet", /^4 /);
      await gimplet.button("Hand out").click();
      await expectAccessible(page, "the writer");
    });

    test("axe finds nothing serious in menus, lessons and errors", async ({ gimplet, page }) => {
      await gimplet.open(example("welcome"), "views=original,graph&tree=1&graph.step=0&lesson=loops");
      for (const menu of ["Lessons", "File", "Options", "Display", "Share", "More for graph"]) {
        await gimplet.button(menu).click();
        await expectAccessible(page, menu);
        await page.keyboard.press("Escape");
      }
      await gimplet.open(example("welcome"));
      await gimplet.paste("int f(void) { return 1； }");
      await expect(gimplet.problems).toBeVisible();
      await expectAccessible(page, "an error");
    });
  });
}

test("a chosen theme overrides the system's, and is remembered", async ({ gimplet, page }) => {
  await gimplet.visit();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await gimplet.button("Display").click();
  await page.getByLabel("Theme").selectOption("Dark");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 24, 29)");
});

test("the keyboard alone gets through the editor to the strip, the panes and the menus", async ({ gimplet, page }) => {
  await gimplet.visit();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(gimplet.button(/combine/)).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await gimplet.expectCode(example("combine"));
  await expect(gimplet.button("Examples")).toBeFocused();

  await gimplet.editor.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("separator").first()).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("separator").first()).toHaveAttribute("aria-valuenow", "37");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("GCC's level of optimisation")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(gimplet.pane("original")).toBeVisible();
  await gimplet.pane("graph").locator("svg").press("ArrowDown");
  await expect(gimplet.inspector).toContainText("ENTRY");
});

test("panes are resized by dragging, and a fourth replaces the oldest", async ({ gimplet, page }) => {
  await gimplet.visit();
  const width = () => gimplet.pane("gimple").evaluate((pane: Element) => pane.clientWidth);
  const before = await width();
  await page.getByRole("separator").last().hover();
  await page.mouse.down();
  await page.mouse.move(1000, 300, { steps: 2 });
  await page.mouse.up();
  await expect.poll(width).toBeGreaterThan(before + 100);
  await gimplet.toggle("ssa");
  await gimplet.toggle("lower");
  await expect(page.locator("[data-view] h2")).toHaveText(["lower", "ssa", "graph"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("one pane shows at a time, and nothing sticks out", async ({ gimplet, page }) => {
    await gimplet.visit();
    await expect(gimplet.editor).toBeVisible();
    await expect(page.locator("[data-view]:visible")).toHaveCount(0);
    for (const view of ["gimple", "graph", "ssa"]) {
      await gimplet.toggle(view);
      await expect(page.locator("[data-view]:visible")).toHaveAttribute("data-view", view);
      await expect(gimplet.editor).toBeHidden();
    }
    await gimplet.button("C code").tap();
    await expect(gimplet.editor).toBeVisible();
    expect((await page.locator(".header").boundingBox())?.height).toBeLessThan(50);
    await gimplet.button("Options").tap();
    for (const part of await page.locator(".header button, .strip button, .panel").all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
});
