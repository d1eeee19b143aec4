// The editor as an editor: brackets, indentation, fixes, and a focus that is never lost.

import { expect, type Playground, test } from "./support/playground";

const TWICE = "int twice(int x) {\n  return x + x;\n}";

function lines(gimplet: Playground): Promise<string[]> {
  return gimplet.editor.locator(".cm-line").allTextContents();
}

test("brackets close themselves in C, and a typed } or case finds its depth", async ({ gimplet, page }) => {
  await gimplet.open("", "views=gimple");
  await gimplet.editor.focus();
  await page.keyboard.type(
    'int f(int n) {\nswitch (n) {\ncase 1:\nn = "ab"[n];\ndefault:\nif (n)\nn--;\nreturn 1\'000;',
  );
  expect(await lines(gimplet)).toEqual([
    "int f(int n) {",
    "    switch (n) {",
    "        case 1:",
    '            n = "ab"[n];',
    "        default:",
    "            if (n)",
    "                n--;",
    "            return 1'000;",
    "    }",
    "}",
  ]);
  await expect(gimplet.editor.locator(".number").last()).toHaveText("1'000");
  await expect(gimplet.pane("gimple")).toContainText("= 1000;");

  await gimplet.paste("void g(void) {\n  if (1) {\n    g();");
  await page.keyboard.type("\n}\n}");
  expect((await lines(gimplet)).slice(3)).toEqual(["  }", "}"]);
});

test("brackets close themselves in a script too", async ({ gimplet, page }) => {
  await gimplet.open(TWICE, "views=gimple&tab=script&script=//");
  await gimplet.paste("fn f(n) {");
  await page.keyboard.type("\nif n > 0 {\nlet x = [n];");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("\n}");
  expect(await lines(gimplet)).toEqual(["fn f(n) {", "    if n > 0 {", "        let x = [n];", "    }", "}"]);
});

test("the completion is loaded for a script only, and again after a failure", async ({ gimplet, page, context }) => {
  let requests = 0;
  await context.route("**/vocabulary.js", (route) => (++requests === 1 ? route.abort() : route.continue()));
  await gimplet.open(TWICE, "views=gimple");
  expect(requests).toBe(0);
  await Promise.all([page.waitForEvent("requestfailed"), gimplet.button("+ Pass").click()]);
  await expect(async () => {
    await gimplet.editor.blur();
    await gimplet.paste("gsi_start");
    await page.keyboard.press("Control+Space");
    await expect(page.getByRole("option", { name: "gsi_start_bb" })).toBeVisible({ timeout: 2000 });
  }).toPass();
});

test("a function typed from nothing does not show the deleted program's dump", async ({ gimplet, page }) => {
  await gimplet.open(TWICE, "views=gimple");
  await gimplet.editor.press("ControlOrMeta+a");
  await page.keyboard.type("int g(int");
  await gimplet.settled();
  await expect(gimplet.pane("gimple")).not.toContainText("twice");
});

test("Fix keeps the caret, the scrolling and the focus", async ({ gimplet, page }) => {
  const filler = Array.from({ length: 80 }, (_, n) => `int v${n};\n`).join("");
  await gimplet.open(`${filler}int main(void) {\n  puts("here");\n}\n${filler.replaceAll("v", "w")}`, "views=gimple");
  await gimplet.button("Line 82").click();
  const line = gimplet.editor.locator(".cm-line", { hasText: '"here"' });
  await expect(line).toBeInViewport();
  const top = async (): Promise<number> => Math.round((await line.boundingBox())?.y ?? Number.NaN);
  const before = await top();
  await gimplet.button("Fix").click();
  await expect(gimplet.problems).toHaveCount(0);
  await expect.poll(top).toBe(before);
  await page.keyboard.type("!");
  await expect(line).toHaveText('  !puts("here");');
});

test("Fix all writes each header once and each ; where it belongs, in one step", async ({ gimplet, page }) => {
  const uses = 'int main(void) {\n  int *p = malloc(4);\n  printf("%d", 1);\n  free(p);\n}\n';
  const hasty = "int f(int n) {\n  int a = n\n  f(a)\n  return a\n}";
  await gimplet.open(uses + hasty, "views=gimple");
  await expect(gimplet.problems.locator("li")).toHaveCount(6);
  await gimplet.button("Fix all").click();
  const mended = "int f(int n) {\n  int a = n;\n  f(a);\n  return a;\n}";
  await gimplet.expectCode(`#include <stdio.h>\n#include <stdlib.h>\n${uses}${mended}`);
  await page.keyboard.press("ControlOrMeta+z");
  await gimplet.expectCode(uses + hasty);
});

test("the focus goes to what is nearest when its button goes away", async ({ gimplet, page }) => {
  const press = (name: string): Promise<void> => gimplet.button(name).press("Enter");
  await gimplet.open(TWICE, "views=gimple,cfg&reveal.gimple=0");
  await press("Show all");
  await expect(gimplet.pane("gimple").locator(".listing")).toBeFocused();
  await press("Close gimple");
  await expect(gimplet.pane("cfg").locator(".listing")).toBeFocused();

  await gimplet.paste(`${TWICE}\nint broken`);
  await press("Show the functions that compile");
  await expect(gimplet.editor).toBeFocused();

  await press("+ Pass");
  await press("Did my pass break it?");
  await press("Close the comparison");
  await expect(page.locator(".editor-side :focus")).toHaveCount(1);
  await press("More for the pass");
  await press("Remove the pass");
  await expect(gimplet.editor).toBeFocused();

  await press("Display");
  await press("Presenter mode");
  await expect(page.locator(".presenting :focus")).toHaveCount(1);
  await press("Leave presenter mode");
  await expect(page.locator(".app:not(.presenting) :focus")).toHaveCount(1);
});

test("Esc and Tab leave the editor with the selection, so that the keyboard reaches its buttons", async ({
  gimplet,
  page,
}) => {
  await gimplet.open("int f(int a, int b) { return a * b + 1; }", "views=gimple");
  await gimplet.editor.press("End");
  for (const key of [...Array(3).fill("ArrowLeft"), ...Array(9).fill("Shift+ArrowLeft")])
    await page.keyboard.press(key);
  await expect(gimplet.inspector.locator(".title")).toHaveText("a * b + 1");
  await page.keyboard.press("Escape");
  const start = gimplet.button("Gimplify step by step");
  for (let tabs = 0; tabs < 40 && (await start.and(page.locator(":focus")).count()) === 0; tabs++) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await expect(gimplet.inspector.locator(".stepper")).toBeVisible();
  await expect(page.locator(".inspector:focus-within")).toHaveCount(1);

  await gimplet.editor.press("Escape");
  await page.keyboard.press("Escape");
  await expect(gimplet.inspector).toHaveClass(/idle/);
});

test("the search loads once the editor has the focus, and again after a failure", async ({
  gimplet,
  page,
  context,
}) => {
  let requests = 0;
  await context.route("**/search.js", (route) => (++requests === 1 ? route.abort() : route.continue()));
  await gimplet.open(TWICE, "views=gimple");
  expect(requests).toBe(0);
  const field = page.locator(".cm-search input[name=search]");
  await expect(async () => {
    await gimplet.editor.blur();
    await gimplet.editor.focus();
    await page.keyboard.press("ControlOrMeta+f");
    await expect(field).toBeVisible({ timeout: 300 });
  }).toPass();
  await field.pressSequentially("x");
  await expect(page.locator(".cm-searchMatch")).toHaveCount(3);
  await page.keyboard.press("Escape");
  await expect(field).toBeHidden();
  expect(requests).toBe(2);
});
