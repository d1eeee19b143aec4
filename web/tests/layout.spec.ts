// Record layouts: the table, the byte map, a second target, and reordering.

import type { Locator } from "@playwright/test";
import { example, expect, test } from "./support/playground";

const RECORD = "struct record {\n    char tag; // kind\n    double value;\n    char flag;\n};";

/** The offsets in a card's table, those of the holes included. */
function offsets(card: Locator): Locator {
  return card.locator("tbody td:first-child");
}

test("a table nests, says what caused each hole, and is copied as Markdown", async ({ gimplet }) => {
  await gimplet.open(example("complicate"), "views=layout");
  const card = gimplet.pane("layout").locator(".layout-card").first();
  await expect(card).toContainText("48 bytes, aligned to 8, 14 bytes of padding, 1 cache line");
  await expect(offsets(card)).toHaveText(["0", "4", "8", "16", "16", "20", "24", "32", "42"]);
  await expect(card.locator(".layout-hole").first()).toContainText("y must start at a multiple of 8");

  await card.getByRole("button", { name: "a", exact: true }).click();
  await expect(card.locator(".byte-map").first()).toHaveAttribute("data-lit", "32..42");
  await gimplet.expectLit(gimplet.editor, "a[10]");

  await card.getByRole("button", { name: "Copy as Markdown" }).click();
  await expect.poll(() => gimplet.clipboard()).toContain("| 24 | 8 | 8 | 1 | · `y`: `long int` |");
});

test("two targets stand side by side, with their differences marked", async ({ gimplet }) => {
  await gimplet.open("struct reading { short id; double value; char unit; long long stamp; };", "views=layout");
  await gimplet.pane("layout").getByRole("combobox", { name: "Compare with" }).selectOption("i386-linux-gnu");
  const cards = gimplet.pane("layout").locator(".layout-card");
  await expect(offsets(cards.nth(0))).toHaveText(["0", "2", "8", "16", "17", "24"]);
  await expect(offsets(cards.nth(1))).toHaveText(["0", "2", "4", "12", "13", "16"]);
  await expect(cards.nth(1).locator("mark")).toHaveText(["4", "12", "16"]);
});

test("a reordering is applied with its comments, and can be undone", async ({ gimplet }) => {
  await gimplet.open(RECORD, "views=layout");
  await expect(gimplet.pane("layout")).toContainText("it takes 16 bytes, which saves 8 bytes");
  await gimplet.button("Reorder").click();
  await gimplet.expectCode("struct record {\n    double value;\n    char tag; // kind\n    char flag;\n};");
  await expect(gimplet.pane("layout").locator(".layout-summary")).toContainText("16 bytes");
  await expect(gimplet.button("Reorder")).toHaveCount(0);
  await gimplet.editor.press("ControlOrMeta+z");
  await gimplet.expectCode(RECORD);
});

test("the map of a huge struct stays short, and marks cache lines", async ({ gimplet }) => {
  await gimplet.open("struct big { int head; char data[1 << 30]; int tail; };", "views=layout");
  const map = gimplet.pane("layout").locator(".byte-map");
  await expect(map.locator(".map-line")).toHaveText(["cache line 0", "cache line 16777216"]);
  await expect(map.locator(".map-offset")).toHaveText(["0", "1073741824"]);
});

test("a reordering rewrites initialisers in one step, or names the lines in its way", async ({ gimplet }) => {
  const code = `${RECORD}\nstruct record é = { 'a', 2.5 };`;
  await gimplet.open(code, "views=layout");
  await gimplet.button("Reorder").click();
  await expect(gimplet.editor).toContainText("é = { .tag = 'a', .value = 2.5 };");
  await gimplet.editor.press("ControlOrMeta+z");
  await gimplet.expectCode(code);

  await gimplet.paste(`${RECORD}\nchar first(struct record *r) { return *(char *)r; }`);
  await expect(gimplet.pane("layout").locator(".layout-obstacles li")).toHaveText([/^line 6 char first/]);
  await expect(gimplet.button("Reorder")).toHaveCount(0);
});

test("two targets' maps have one scale, and are both on screen", async ({ gimplet }) => {
  for (const views of ["layout", "gep,layout"]) {
    await gimplet.open("struct s { char c; long a, b, d, e; };", `views=${views}&layout.with=i386-linux-gnu`);
    const maps = gimplet.pane("layout").locator(".layout-maps");
    await expect(maps).toHaveCount(2);
    for (const map of await maps.all()) await expect(map).toBeInViewport({ ratio: 1 });
    const widths = await maps.locator("[title=c]").evaluateAll((cells) => cells.map((cell) => cell.clientWidth));
    expect(widths[0]).toBe(widths[1]);
  }
});

test("a long table draws the rows near the screen, and the one that is selected", async ({ gimplet }) => {
  const members = Array.from({ length: 3000 }, (_, at) => `int m${at};`);
  await gimplet.open(`struct wide {\n${members.join("\n")}\n};`, "views=layout");
  const pane = gimplet.pane("layout");
  const member = (name: string): Locator => pane.getByRole("button", { name, exact: true });
  await expect(member("m0")).toBeAttached();
  await pane.locator(".scroller").evaluate((scroller: Element) => scroller.scrollTo(0, scroller.scrollHeight));
  await expect(member("m2999")).toBeAttached();
  await expect(member("m0")).toHaveCount(0);
  expect(await pane.locator("tr").count()).toBeLessThan(300);
  await gimplet.clickOn(gimplet.editor, "m7;");
  await expect(member("m7")).toBeInViewport();
});
