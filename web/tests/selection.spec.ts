// One selection everywhere, and what the inspector says of it.

import { example, expect, test } from "./support/playground";

const MIX = "int mix(int a, int b, int c) {\n    return a * b + c;\n}";

test("an expression lights its counterparts in every pane", async ({ gimplet, page }) => {
  await gimplet.open(MIX, "views=gimple,graph,llvm");
  await page.mouse.move(...(await gimplet.pointAt(gimplet.editor, "* b")));
  await gimplet.expectLit(gimplet.pane("gimple"), "_1 = a * b;", ".hovered");
  await gimplet.clickOn(gimplet.editor, "* b");
  await gimplet.expectLit(gimplet.editor, "a * b");
  await gimplet.expectLit(gimplet.pane("gimple"), "_1 = a * b;");
  await gimplet.expectLit(gimplet.pane("llvm"), /%mul = mul nsw i32 %0, %1$/);
  await expect(gimplet.pane("graph").locator("rect.lit").first()).toBeVisible();
  await page.keyboard.type(" ");
  await expect(page.locator(".lit")).toHaveCount(0);
});

test("a statement lights its source, after non-ASCII text too", async ({ gimplet }) => {
  await gimplet.open(`// 乘法 😀\n${MIX}`, "views=gimple,ssa");
  await gimplet.clickOn(gimplet.pane("gimple"), "= a");
  await gimplet.expectLit(gimplet.editor, "a * b");
  await gimplet.expectLit(gimplet.pane("ssa"), /^_1 = a_\d\(D\) \* b_\d\(D\);$/);
});

test("a name shows its definition and uses, and not its namesake's", async ({ gimplet }) => {
  await gimplet.open("int f(int n) {\n  int s = n;\n  { int s = 2; n = s; }\n  return s + 1;\n}", "views=gimple");
  await gimplet.clickOn(gimplet.editor, "s + 1");
  await gimplet.expectLit(gimplet.pane("gimple"), "sss");
  await gimplet.expectLit(gimplet.editor, "ss");
  await expect(gimplet.inspector).toContainText("assigned 1×, used 1×");
});

test("a goto jumps to its label", async ({ gimplet }) => {
  const filler = "  x = x * 3;\n".repeat(300);
  await gimplet.open(`int f(int x) {\n  goto done;\n${filler}done:\n  return x;\n}`, "views=gimple");
  await gimplet.clickOn(gimplet.pane("gimple"), "done");
  await expect(gimplet.pane("gimple").locator(".defines")).toBeInViewport();
});

test("a block lights itself in the dump, and its statements in the source", async ({ gimplet }) => {
  await gimplet.open(example("welcome"), "views=cfg,graph");
  await gimplet.pane("graph").getByText("<bb 3>", { exact: true }).click();
  await gimplet.expectLit(gimplet.pane("cfg"), /<bb 3>/, ".defines");
  await gimplet.expectLit(gimplet.editor, /i\+\+.*sum \+= i \* i/);
  await expect(gimplet.inspector).toContainText("Basic block");
});

test("a GEP is linked with the source and the dumps, and a field with its layout", async ({ gimplet }) => {
  await gimplet.open(example("complicate"), "views=gimple,gep,layout");
  await gimplet.pane("gep").getByText("c->a[3]", { exact: true }).first().click();
  await gimplet.expectLit(gimplet.editor, "c->a[3]");
  await gimplet.expectLit(gimplet.pane("gimple"), /c->a\[3\]/);
  await gimplet.clickOn(gimplet.editor, "a[10]");
  await expect(gimplet.pane("layout").locator("tr.lit")).toContainText("32");
  await gimplet.expectLit(gimplet.pane("gimple"), "aa");
});

test("the keyboard walks a dump", async ({ gimplet, page }) => {
  await gimplet.open(MIX, "views=cfg");
  await gimplet.pane("cfg").locator(".listing").press("ArrowDown");
  await expect(gimplet.inspector.locator(".title")).toHaveText("_1 = a * b;");
  await page.keyboard.press("ArrowRight");
  await gimplet.expectLit(gimplet.pane("cfg"), "_1_1");
  await page.keyboard.press("Escape");
  await expect(page.locator(".lit")).toHaveCount(0);
});

const PUZZLING = `int g;
void use(int *);
int f(int v, int w) {
  int kept;
  use(&kept);
  if (v < 10) return g * v + 1;
  return w + (v ? 3 : w * 5);
}`;

/** A piece of a dump, and a word that its explanation must have. */
const EXPLAINED: [view: string, piece: string, word: RegExp][] = [
  ["gimple", "_2 = ", /temporar|operation/i],
  ["gimple", "D.", /return/i],
  ["gimple", "g.0_1", /memory|global/i],
  ["gimple", "iftmp", /path taken/],
  ["gimple", "CLOBBER", /life|scope|dead/i],
  ["gimple", "predicted", /guess|likely|predict/i],
  ["gimple", "<= 9", /zero|<=/],
  ["ssa", "(D)", /entry|default|came in/i],
  ["ssa", "PHI", /edge|path/i],
  ["ssa", "[INV]", /probabilit/i],
  ["ssa", "kept)", /address/i],
];

test("the inspector explains what puzzles people", async ({ gimplet, page }) => {
  await gimplet.open(PUZZLING, "views=gimple,ssa");
  for (const [view, piece, word] of EXPLAINED) {
    await page.keyboard.press("Escape");
    await expect(gimplet.inspector).toHaveClass(/idle/);
    await gimplet.clickOn(gimplet.pane(view).locator(".rows"), piece);
    await expect(gimplet.inspector.locator(".reasons"), piece).toContainText(word);
  }
});

test("an expression is gimplified a statement at a time", async ({ gimplet }) => {
  await gimplet.open(MIX, "views=gimple");
  await gimplet.clickOn(gimplet.editor, "+ c");
  await gimplet.button("Gimplify step by step").click();
  const emitted = gimplet.inspector.locator(".emitted li");
  await expect(gimplet.inspector).toContainText("a * b + c");
  await expect(emitted).toHaveCount(0);
  await gimplet.button("Next").click();
  await expect(emitted).toHaveText(["_1 = a * b;"]);
  await gimplet.expectLit(gimplet.editor, "a * b", ".current");
  await gimplet.button("Next").click();
  await expect(emitted.last()).toContainText(/c \+ _1|_1 \+ c/);
  await gimplet.button("Previous").click();
  await expect(emitted).toHaveCount(1);
});
