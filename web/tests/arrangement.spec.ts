// Sharing the window out, large type, and where a dump opens.

import type { Locator } from "@playwright/test";
import { example, expect, test } from "./support/playground";

const LOOP = example("welcome");

async function width(part: Locator): Promise<number> {
  return (await part.boundingBox())?.width ?? 0;
}

test("a pane fills the window, in a link too, and Esc brings the others back", async ({ gimplet, page }) => {
  await gimplet.open(LOOP, "views=gimple,graph&present=1");
  await gimplet.choose("More for graph", "Fill the window");
  await gimplet.visit(await gimplet.share());
  await expect(page.locator(".app")).toHaveClass(/presenting/);
  await expect(page.locator("[data-view]")).toHaveAttribute("data-view", "graph");
  expect(await width(gimplet.pane("graph"))).toBe(1280);
  await page.keyboard.press("Escape");
  await expect(gimplet.pane("gimple")).toBeVisible();
  await page.reload();
  await expect(page.locator(".app")).toHaveClass(/presenting/);
  await gimplet.pane("gimple").locator("h2").dblclick();
  await expect(gimplet.editor).toBeHidden();
});

test("the editor is fitted to its text or hidden, and a border that was moved is in the link", async ({
  gimplet,
  page,
}) => {
  await gimplet.open(`int f(void) { return ${"1 + ".repeat(12)}1; }`);
  const scroller = page.locator(".cm-scroller");
  const overhang = () => scroller.evaluate((element: Element) => element.scrollWidth - element.clientWidth);
  expect(await overhang()).toBeGreaterThan(0);
  await gimplet.button("Display").click();
  await page.getByLabel("Editor").selectOption("Fitted to its text");
  await expect.poll(overhang).toBe(0);
  await page.getByLabel("Editor").selectOption("Hidden");
  await gimplet.visit(await gimplet.share());
  await expect(gimplet.editor).toBeHidden();
  await gimplet.button("C code").click();
  await page.getByRole("separator").first().press("ArrowRight");
  await gimplet.visit(await gimplet.share());
  await expect(page.getByRole("separator").first()).toHaveAttribute("aria-valuenow", "37");
});

test("the inspector takes room only while something is selected", async ({ gimplet, page }) => {
  await gimplet.open(LOOP);
  const height = async () => (await gimplet.inspector.boundingBox())?.height ?? 0;
  expect(await height()).toBe(0);
  await gimplet.clickOn(gimplet.pane("gimple"), "_1");
  await expect.poll(height).toBeGreaterThan(50);
  await page.keyboard.press("Escape");
  await expect.poll(height).toBe(0);
});

/** The size of the smallest text within any of `parts`. */
function smallestType(parts: Locator): Promise<number> {
  return parts.evaluateAll((elements: Element[]) => {
    const all = elements.flatMap((element) => [...element.querySelectorAll("*")]);
    const written = all.filter((element) => element.children.length === 0 && element.textContent?.trim());
    return Math.min(...written.map((element) => Number.parseFloat(getComputedStyle(element).fontSize)));
  });
}

const SCREENS = [
  { name: "a projector", viewport: { width: 1280, height: 720 }, mode: "present=1" },
  { name: "a small iframe", viewport: { width: 800, height: 450 }, mode: "embed=1" },
];

for (const { name, viewport, mode } of SCREENS) {
  test(`no text of a dump is under 14 px on ${name}`, async ({ gimplet, page }) => {
    await page.setViewportSize(viewport);
    for (const views of ["original,llvm,run", "lower,ssa&diff=all", "original&tree=1", "ssa&pin=dumps&pin.raw=1"]) {
      await gimplet.open(example("first-visit"), `views=${views}&${mode}`);
      const texts = page.locator(".listing, .tree, .cm-content");
      await expect(page.locator("[data-busy=true], .placeholder")).toHaveCount(0);
      expect(await texts.count()).toBeGreaterThan(1);
      expect(await smallestType(texts), views).toBeGreaterThanOrEqual(14);
    }
  });
}

test("a dump opens at its first statement", async ({ gimplet }) => {
  await gimplet.open(example("first-visit"), "views=cfg,ssa,llvm&present=1");
  for (const [view, first] of [
    ["cfg", "sum = 0;"],
    ["ssa", "= 0;"],
    ["llvm", "alloca"],
  ] as const) {
    const rows = gimplet.pane(view).locator(".row");
    await expect(rows.filter({ hasText: first }).first()).toBeInViewport();
    await expect(rows.first()).not.toBeInViewport({ ratio: 0.1 });
  }
});

test("so do `original`, a diff with a change among the `;;` lines, and a run", async ({ gimplet }) => {
  await gimplet.open(example("first-visit"), "views=original,cfg,run&diff=cfg");
  for (const view of ["original", "cfg", "run"] as const) {
    const rows = gimplet.pane(view).locator(".row");
    await expect(rows.filter({ hasText: "sum = 0;" }).first()).toBeInViewport();
    await expect(rows.filter({ hasText: ";; Function" })).not.toBeInViewport({ ratio: 0.1 });
  }
});

test("so does a diff in which nothing has changed", async ({ gimplet }) => {
  await gimplet.open(example("first-visit"), "views=fre1&opt=2&diff=all&present=1");
  const rows = gimplet.pane("fre1").locator(".row");
  await expect(rows.filter({ hasText: "bag.item" })).toBeInViewport();
  await expect(rows.filter({ hasText: ";; Function" })).not.toBeInViewport({ ratio: 0.1 });
});
