// A selection is followed by identity, whichever panes are open, and a link brings it back.

import { example, expect, test } from "./support/playground";

const WELCOME = example("welcome");
const TWO = "int f(int a) { return a + 1; }\nint g(int b) { return b * 2; }";

test("a block lights only what it holds, and a PHI its own block", async ({ gimplet }) => {
  await gimplet.open(WELCOME, "views=ssa,graph");
  await gimplet.pane("graph").getByText("<bb 2>", { exact: true }).click();
  await gimplet.expectLit(gimplet.pane("ssa"), /^(?!.*PHI).*sum_\d+ = 0;/);
  await gimplet.clickOn(gimplet.pane("ssa"), "PHI <sum");
  await expect(gimplet.pane("graph").locator(".block.lit")).toHaveAttribute("data-block", "4");
});

test("a variable lights its versions, and has the same counts beside any pane", async ({ gimplet }) => {
  for (const view of ["original", "ssa", "vars", "layout"]) {
    await gimplet.open(WELCOME, `views=${view}`);
    await gimplet.clickOn(gimplet.editor, "i * i");
    await expect(gimplet.inspector).toContainText("assigned 2×, used 4×");
    if (view === "ssa") await gimplet.expectLit(gimplet.pane(view), /i_3i_3.*i_10/);
    if (view === "vars") await expect(gimplet.pane(view).locator("tr.lit .name")).toHaveText("i");
  }
});

test("with only the graph open, the first click in another function selects", async ({ gimplet }) => {
  await gimplet.open(TWO, "views=graph");
  await gimplet.clickOn(gimplet.editor, "* 2");
  await expect(gimplet.inspector.locator(".title")).toHaveText("b * 2");
  await expect(gimplet.pane("graph")).toContainText("b * 2");
  await expect(gimplet.pane("graph").locator("rect.lit").first()).toBeVisible();
});

test("&& in a condition is gimplified, and the next selection starts afresh", async ({ gimplet }) => {
  await gimplet.open("void f(int a, int b) {\n  while (a < b && b != 0) a++;\n}", "views=gimple");
  await gimplet.clickOn(gimplet.editor, "&& b");
  await expect(gimplet.inspector.locator(".reasons")).toContainText("skips its right side");
  await gimplet.button("Gimplify step by step").click();
  await gimplet.button("Next").click();
  await expect(gimplet.inspector.locator(".emitted li")).toHaveText([/^if \(a < b\)/]);
  await gimplet.clickOn(gimplet.editor, "< b");
  await expect(gimplet.inspector.locator(".title")).toHaveText("a < b");
  await gimplet.button("Gimplify step by step").click();
  await expect(gimplet.inspector.locator(".emitted li")).toHaveCount(0);
});

const PICKS: [settings: string, view: string, piece: string][] = [
  ["views=graph", "graph", "<bb 3>"],
  ["views=graph", "graph", "_1 = i"],
  ["views=graph&tuple=1", "graph", "= sum + _1"],
  ["views=vars", "vars", "D."],
  ["views=ssa&diff=ssa", "ssa", "i_3 + 1"],
  ["views=original&tree=1", "original", "decl_expr"],
  ["views=llvm", "llvm", "for.body:"],
  ["views=layout", "layout", "first"],
];

for (const [settings, view, piece] of PICKS) {
  test(`a link restores ${piece} in ${settings}`, async ({ gimplet, page }) => {
    await gimplet.open(`${WELCOME}\nstruct pair { char first; int second; } p;`, settings);
    await gimplet.clickOn(gimplet.pane(view).locator(view === "layout" ? "table" : ":scope"), piece);
    await page.mouse.move(0, 0);
    await expect(gimplet.inspector).not.toHaveClass(/idle/);
    await gimplet.settled();
    const seen = async () => [await gimplet.inspector.textContent(), await page.locator(".lit").allTextContents()];
    const before = await seen();
    await gimplet.visit(await gimplet.share());
    await expect.poll(seen).toEqual(before);
  });
}

test("a link that counts marks opens as it did", async ({ gimplet }) => {
  await gimplet.open("int f(int a) { return a * a + 1; }", "views=gimple&select=22-27&mark=gimple.5");
  await expect(gimplet.inspector.locator(".title")).toHaveText("_1 = a * a;");
});

test("the arrow keys stop at the hidden lines of a dump", async ({ gimplet, page }) => {
  await gimplet.open("int f(int a) { return a * a + 1; }", "views=gimple&reveal.gimple=5");
  await gimplet.pane("gimple").locator(".listing").focus();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("ArrowDown");
  await expect(gimplet.inspector.locator(".title")).toHaveText("_1 = a * a;");
});

test("the dumps scroll to the function that is being edited", async ({ gimplet, page }) => {
  const first = `int f(int x) {\n${"  x = x * 3;\n".repeat(80)}  return x;\n}\n`;
  await gimplet.open(first, "views=original,gimple,llvm");
  await gimplet.editor.press("ControlOrMeta+End");
  await page.keyboard.insertText("int last(int y) { return y * 77; }");
  for (const view of ["original", "gimple", "llvm"]) {
    await expect(gimplet.pane(view).locator(".row", { hasText: "77" }).last()).toBeInViewport();
  }
});

test("a script that changes nothing is blamed for nothing", async ({ gimplet }) => {
  const script = 'const PASS = #{ name: "look", after: "cfg" }; fn execute(fun) { print("hi"); }';
  await gimplet.open("int f(int a) { return a; a++; }", `views=passes&diff=all&script=${encodeURIComponent(script)}`);
  await expect(gimplet.pane("passes")).toContainText("Nothing changed since cfg");
});
