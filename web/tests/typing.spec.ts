// The main path: type C and see what becomes of it, whatever goes wrong on the way.

import { example, expect, test } from "./support/playground";

const TWICE = "int twice(int x) { return x + x; }";

test("a first visit shows an example with gimple and graph", async ({ gimplet }) => {
  await gimplet.visit();
  await gimplet.expectCode(example("first-visit"));
  await expect(gimplet.page.locator("[data-view]")).toHaveCount(2);
  await expect(gimplet.pane("gimple")).toContainText("_1 = bag.item[i];");
  await expect(gimplet.pane("gimple").locator(".keyword").first()).toBeVisible();
  await expect(gimplet.pane("graph").locator(".block")).toHaveCount(7);
});

test("typing combine.c shows every stage and the graph, and its link reopens it", async ({ gimplet }) => {
  await gimplet.open("");
  await gimplet.paste(example("combine").slice(0, -12));
  await gimplet.page.keyboard.type("return 0;}");
  await expect(gimplet.pane("gimple")).toContainText('printf ("argc value is 1\\n");');
  await expect(gimplet.pane("graph")).toContainText('printf ("hello world");');
  await gimplet.toggle("gimple");
  const stages = {
    original: "if (argc == 1)",
    lower: '__builtin_puts (&"argc value is 1"[0]);',
    eh: "combine (argc);",
    cfg: ";; 2 succs { 3 4 }",
    ssa: "if (argc_2(D) == 1)",
  };
  for (const [view, line] of Object.entries(stages)) {
    await gimplet.toggle(view);
    await expect(gimplet.pane(view)).toContainText(line);
  }
  await gimplet.visit(await gimplet.share());
  await expect(gimplet.pane("ssa")).toContainText(stages.ssa);
});

test("typing complicate.c shows its dump, offsets and GEPs, and its link reopens it", async ({ gimplet }) => {
  const expectResults = async (): Promise<void> => {
    await expect(gimplet.pane("gimple")).toContainText("c->z.y = 3;");
    await expect(gimplet.pane("gep")).toContainText("%struct.complicate");
    await expect(gimplet.pane("layout")).toContainText("48");
  };
  await gimplet.open("", "views=gimple,gep,layout");
  await gimplet.paste(example("complicate"));
  await expectResults();
  await gimplet.visit(await gimplet.share());
  await expectResults();
});

test("the examples start with the two worked ones, and all compile", async ({ gimplet, page }) => {
  await gimplet.visit();
  await gimplet.button("Examples").click();
  const names = await page.locator(".panel .item").allTextContents();
  await page.keyboard.press("Escape");
  expect(names.slice(0, 2)).toEqual([expect.stringContaining("combine.c"), expect.stringContaining("complicate.c")]);
  for (const name of names) {
    const before = await gimplet.editor.textContent();
    await gimplet.choose("Examples", name);
    expect(name).not.toMatch(/^example-/);
    if (names.indexOf(name) < 3) await expect(gimplet.editor).not.toHaveText(before ?? "");
    await gimplet.settled();
    await expect(page.locator(".problems:visible, .placeholder")).toHaveCount(0);
  }
});

test("half-typed code keeps the last good result, dimmed, in new panes too", async ({ gimplet, page }) => {
  await gimplet.open(TWICE);
  await gimplet.paste(TWICE.replace("+ x", "+"));
  await expect(gimplet.problems).toContainText("error: expected expression");
  await expect(page.locator(".cm-lintRange-error, .cm-lintPoint-error")).toHaveCount(1);
  await expect(gimplet.pane("gimple")).toHaveClass(/stale/);
  await expect(gimplet.pane("gimple")).toContainText("x * 2");
  await gimplet.toggle("ssa");
  await expect(gimplet.pane("ssa")).toContainText("(D) * 2");

  await gimplet.paste(TWICE.replace("+ x", "+ 1"));
  await expect(gimplet.pane("gimple")).toContainText("x + 1");
  await expect(gimplet.pane("gimple")).not.toHaveClass(/stale/);
  await expect(gimplet.problems).toHaveCount(0);
});

test("a key that never reaches the text leaves no trace in the panes", async ({ gimplet, page }) => {
  await gimplet.open("int one(void) { return 1; }");
  await gimplet.editor.click();
  for (const key of ["End", "ArrowLeft", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await page.evaluate(() => addEventListener("beforeinput", (event) => event.preventDefault(), { once: true }));
  await page.keyboard.press("7");
  await page.waitForTimeout(300);
  await gimplet.settled();
  await expect(gimplet.pane("gimple")).toContainText("= 1;");
  await page.keyboard.press("8");
  await expect(gimplet.pane("gimple")).toContainText("= 18;");
  await gimplet.expectCode("int one(void) { return 18; }");
});

test("one broken function does not hide the others", async ({ gimplet }) => {
  await gimplet.open(`${TWICE}\nint other(void) { return 1; }`);
  await gimplet.paste(`${TWICE.replace("+ x", "+ y")}\nint other(void) { return 2; }`);
  await gimplet.button("Show the functions that compile").click();
  await expect(gimplet.pane("gimple")).toContainText("= 2;");
  await expect(gimplet.pane("gimple")).not.toContainText("twice");
});

test("errors are placed rightly after non-ASCII text", async ({ gimplet, page }) => {
  await gimplet.open("/* 你好 😀 */\nint f(void) { /* é😀 */ return missing; }");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("missing");
  await gimplet.button("Line 2").click();
  await page.keyboard.type("!");
  await expect(gimplet.editor).toContainText("return !missing;");
});

test("a key pressed right after a click on a problem's line reaches the editor", async ({ gimplet, page }) => {
  // Before the page sets any timer, as this clock cannot cancel the browser's own.
  await page.clock.install({ time: 0 });
  await gimplet.open("int f(void) { return missing; }");
  // A busy browser serves keys before timers. Here the timers never get their turn, and drawing takes no time.
  await page.clock.pauseAt(3_600_000);
  await gimplet.button("Line 1").click();
  await page.keyboard.type("!");
  await expect(gimplet.editor).toContainText("return !missing;");
});

test("punctuation from slides is mended with a click, which can be undone", async ({ gimplet }) => {
  await gimplet.open("/* 😀 */ int f(void) { return 1； }");
  await gimplet.button("Fix").click();
  await gimplet.expectCode("/* 😀 */ int f(void) { return 1; }");
  await expect(gimplet.pane("gimple")).toContainText("= 1;");
  await gimplet.editor.press("ControlOrMeta+z");
  await expect(gimplet.editor).toContainText("；");

  await gimplet.paste("int g（int a，int b） { return a； }");
  await expect(gimplet.problems).toContainText("（");
  await gimplet.button("Fix all").click();
  await gimplet.expectCode("int g(int a,int b) { return a; }");
});

test("a worker that crashes, or dies in silence, is replaced", async ({ gimplet, page, faults }) => {
  const engine = () => page.workers().findLast((worker) => worker.url().endsWith("/worker.js"));
  await gimplet.open(TWICE, "views=gimple");
  await engine()?.evaluate(() => {
    self.postMessage = (): void => reportError(new Error("crash on purpose"));
  });
  await gimplet.paste("int after_crash(void) { return 1; }");
  await expect(gimplet.pane("gimple")).toContainText("after_crash");

  await engine()?.evaluate(() => {
    self.postMessage = (): void => self.close();
  });
  await Promise.all([engine()?.waitForEvent("close"), gimplet.paste("int after_silence(void) { return 1; }")]);
  await page.keyboard.type(" ");
  await expect(gimplet.pane("gimple")).toContainText("after_silence");
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes("on purpose")));
});

test("the editor colours C, indents after a brace and toggles comments", async ({ gimplet, page }) => {
  await gimplet.open("/* if {\n*/ int f(void) {\n    char c = '}';", "views=gimple");
  await expect(gimplet.editor.locator(".comment")).toHaveText(["/* if {", "*/"]);
  await expect(gimplet.editor.locator(".function")).toHaveText(["f"]);
  await gimplet.editor.press("ControlOrMeta+End");
  await page.keyboard.type("\nif (c) {\nreturn 1;");
  await page.keyboard.press("ControlOrMeta+/");
  await expect(gimplet.editor.locator(".keyword")).toHaveText(["if"]);
  expect((await gimplet.editor.locator(".cm-line").allTextContents()).slice(3)).toEqual([
    "    if (c) {",
    "        // return 1;",
    "    }",
  ]);
});

test("an edit in one function renumbers the next, whose parts still lead to their source", async ({
  gimplet,
  page,
}) => {
  await gimplet.open("int g;\nint first(void) { return 0; }\nint second(int n) { return g * n; }", "views=gimple");
  await expect(gimplet.pane("gimple")).toContainText("g.0_1 = g;");
  await gimplet.clickOn(page.locator(".cm-content"), "first");
  for (const key of ["End", "ArrowLeft", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.type(" - g");
  await expect(gimplet.pane("gimple")).toContainText("g.1_1 = g;");
  await gimplet.settled();
  await gimplet.clickOn(gimplet.pane("gimple"), "*");
  await gimplet.expectLit(page.locator(".cm-content"), "g * n");
});

test("a dump that is shorter than its pane opens below its `;;` lines too", async ({ gimplet }) => {
  await gimplet.open(TWICE, "views=cfg");
  await expect(gimplet.pane("cfg").locator(".row", { hasText: "int twice (int x)" })).toBeInViewport({ ratio: 0.9 });
  await expect(gimplet.pane("cfg").locator(".row", { hasText: ";; Function" })).not.toBeInViewport();
});
