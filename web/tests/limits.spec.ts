// The limits, where they matter: a browser's stack is small and cannot grow.

import { deflateSync } from "node:zlib";
import { expect, test } from "./support/playground";

const inFunction = (body: string): string => `int f(int a, int *p) { ${body} return 4242; }`;
const chain = (count: number, operator: string): string => inFunction(`a = *p${` ${operator} *p`.repeat(count)};`);
const around = (count: number, open: string, middle: string, close: string): string =>
  open.repeat(count) + middle + close.repeat(count);
const numbered = (count: number, part: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => part(n)).join("");

/** A way to go deep: C of a given depth, the depth that must work, and the limit that stops a far greater one. */
const SHAPES: [shape: (depth: number) => string, depth: number, limit: string][] = [
  [(n) => chain(n, "+"), 1000, "operators in one chain"],
  [(n) => chain(n, "&&"), 1000, "operators in one chain"],
  [(n) => chain(n, ","), 1000, "operators in one chain"],
  [(n) => chain(n, "="), 999, "operators in one chain"],
  [(n) => inFunction(`a = ${numbered(n, (at) => `a == ${at} ? ${at + 7} : `)}0;`), 499, "operators in one chain"],
  [(n) => inFunction(`a = ${"- ~ ".repeat(n / 2)}a;`), 1000, "operators in one chain"],
  [(n) => inFunction(`a = ${around(n, "a ? ", "*p", " : 1")};`), 499, "operators in one chain"],
  [(n) => inFunction(`${numbered(n, (at) => `if (a == ${at}) *p = 1; else `)};`), 400, "'else if's in one chain"],
  [(n) => inFunction(`a = ${around(n, "f(", "a", ", p)")};`), 127, "nested brackets"],
  [(n) => inFunction(around(n, "while (*p) { int a; p = &a; ", "", "}")), 127, "nested"],
  [(n) => inFunction(`a = ${around(n, "sizeof(char[", "1", "])")};`), 10, "nested"],
  [(n) => inFunction(`a = ${"sizeof ".repeat(n)}a;`), 250, "on one operand"],
  [(n) => inFunction(`struct s { struct s *m; } *q = 0; q = q${"->m".repeat(n)};`), 250, "on one operand"],
  [(n) => `void end(int *);\n${inFunction(numbered(n, (at) => `[[gnu::cleanup(end)]] int v${at};`))}`, 128, "cleanup"],
];

for (const views of ["original,ssa,llvm", "gimple,gep,vars"]) {
  test(`C at each limit gets its results in ${views}`, async ({ gimplet }) => {
    await gimplet.open("", `views=${views}`);
    for (const [at, [shape, depth]] of SHAPES.entries()) {
      await gimplet.paste(`int shape${at}(void) { return 0; }\n${shape(depth)}`);
      await expect(gimplet.pane(views.split(",")[0] ?? "")).toContainText(`shape${at}`);
      await expect(gimplet.problems.getByText(/./)).toHaveCount(0);
    }
  });
}

test("C past each limit is refused by the limit's name", async ({ gimplet }) => {
  await gimplet.open("", "views=gimple");
  const bomb = `#define M0 1,\n${numbered(30, (at) => `#define M${at + 1} M${at} M${at}\n`)}int a[] = {M30};`;
  const refused = SHAPES.map(([shape, depth, limit]) => [shape(10 * depth), limit]);
  for (const [code = "", limit = ""] of [...refused, [bomb, "tokens from macro expansion"]]) {
    await gimplet.paste(code);
    await gimplet.settled();
    await expect(gimplet.problems).toContainText(new RegExp(`limit of .*${limit}`));
  }
});

test("a paste over 4 MB is refused and kept, and can be undone", async ({ gimplet }) => {
  await gimplet.open("int small(void) { return 1; }", "views=gimple");
  await gimplet.editor.evaluate((editor: Element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `// ${"long ".repeat(200)}\n`.repeat(4300));
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(gimplet.problems).toContainText("4 MB");
  await expect(gimplet.editor).toContainText("long long");
  await gimplet.editor.press("ControlOrMeta+z");
  await expect(gimplet.problems.getByText("4 MB")).toHaveCount(0);
  await expect(gimplet.pane("gimple")).toContainText("small");
});

test("a link that inflates hugely is refused", async ({ gimplet }) => {
  await gimplet.visit(`#v1=${deflateSync(Buffer.alloc(200 << 20, "code=")).toString("base64url")}`);
  await expect(gimplet.notice).toContainText("4 MB");
  await expect(gimplet.pane("gimple")).toContainText("return");
});

test("a key that is held down ends with the result for the last text", async ({ gimplet, page }) => {
  await gimplet.open("int x(void) { return 1; }", "views=gimple");
  await gimplet.editor.press("ControlOrMeta+Home");
  for (let moved = 0; moved < "int ".length; moved++) await page.keyboard.press("ArrowRight");
  for (let repeat = 0; repeat < 200; repeat++) await page.keyboard.down("y");
  await expect(gimplet.pane("gimple")).toContainText(`int ${"y".repeat(200)}x ()`);
});
