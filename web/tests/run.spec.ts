// Running a program: stepping both ways, what is lit, input and output, faults, and an endless loop.

import type { Locator } from "@playwright/test";
import { example, expect, type Playground, test } from "./support/playground";

const LOOP = `int twice(int n) { return 2 * n; }
int main(void) {
  int sum = 0;
  for (int i = 0; i < 3; i++) {
    int d = twice(i);
    sum += d;
  }
  return sum;
}`;

function variable(gimplet: Playground, name: string): Locator {
  return gimplet.pane("run").locator(`tr[data-name="${name}"] td`);
}

function position(gimplet: Playground): Locator {
  return gimplet.pane("run").locator(".run-position");
}

async function expectNext(gimplet: Playground, statement: string | RegExp): Promise<void> {
  await gimplet.expectLit(gimplet.pane("run"), statement, ".executing");
}

/** Presses a button of the view, and waits for the statement that should be next. */
async function move(gimplet: Playground, button: string, next: string | RegExp): Promise<void> {
  await gimplet.pane("run").getByRole("button", { name: button, exact: true }).click();
  await expectNext(gimplet, next);
}

test("it steps forwards and backwards through a loop", async ({ gimplet }) => {
  await gimplet.open(LOOP, "views=run,gimple,graph");
  const turn = ["if (i <= 2)", "d = twice (i);", "sum = sum + d;", "i = i + 1;"];
  await expectNext(gimplet, "sum = 0;");
  await expect(variable(gimplet, "sum")).toHaveText("not set");
  await move(gimplet, "Step", "i = 0;");
  for (const next of [...turn, ...turn]) await move(gimplet, "Over", next);
  await expect(variable(gimplet, "sum")).toHaveText("2");
  await expect(gimplet.pane("run").locator(".run-changed")).toHaveAttribute("data-name", "sum");
  await gimplet.expectLit(gimplet.pane("gimple"), "i = i + 1;", ".executing");
  await gimplet.expectLit(gimplet.editor, "i++", ".executing");
  await expect(gimplet.pane("graph").locator('[data-block="3"] .executing')).toHaveCount(1);
  await expect(gimplet.pane("graph").locator(".edge.taken")).toHaveCount(1);

  await move(gimplet, "Back", "sum = sum + d;");
  await expect(variable(gimplet, "sum")).toHaveText("0");
  await move(gimplet, "Back", /^return /);
  await expect(gimplet.pane("run").locator(".run-calls li")).toHaveText(["main", "twice"]);
  await expect(variable(gimplet, "n")).toHaveText("1");
  for (const next of [/= n \* 2;$/, "d = twice (i);", "if (i <= 2)", "i = i + 1;"]) await move(gimplet, "Back", next);
  await expect(variable(gimplet, "i")).toHaveText("0");
});

test("a breakpoint stops a run either way, and the link keeps the step", async ({ gimplet }) => {
  await gimplet.open(LOOP, "views=run");
  await gimplet.pane("run").locator(".row", { hasText: "sum = sum + d;" }).locator(".gutter").click();
  for (const [button, i] of [
    ["Run", "0"],
    ["Run", "1"],
    ["Run", "2"],
    ["Rewind", "1"],
  ] as const) {
    await move(gimplet, button, "sum = sum + d;");
    await expect(variable(gimplet, "i")).toHaveText(i);
  }
  await gimplet.visit(await gimplet.share());
  await expect(variable(gimplet, "i")).toHaveText("1");
  await expect(gimplet.pane("run").locator(".run-stop.run-next")).toContainText("sum = sum + d;");
});

test("the slider goes to the end, where the graph counts its edges", async ({ gimplet }) => {
  await gimplet.open(LOOP, "views=run,graph");
  await expectNext(gimplet, "sum = 0;");
  await gimplet.pane("run").getByRole("slider").press("End");
  await expect(gimplet.pane("run").getByRole("status")).toHaveText("The program has exited with status 6.");
  const counts = async (): Promise<string[]> =>
    (await gimplet.pane("graph").locator(".count").allTextContents()).sort();
  await expect.poll(counts).toEqual(["1×", "1×", "1×", "1×", "1×", "3×", "3×"]);
});

test("a PHI names the argument that the edge chose", async ({ gimplet }) => {
  await gimplet.open(LOOP, "views=run&run.stage=ssa&run.step=2");
  await expectNext(gimplet, /= PHI </);
  await expect(gimplet.pane("run").getByRole("status")).toHaveText(
    /^Came from bb 2, so this PHI chooses (sum|i)_\d+\.$/,
  );
});

test("the output follows the input, and stays text", async ({ gimplet }) => {
  const code = '#include <stdio.h>\nint main(void) { char s[20] = ""; scanf("%19s", s); printf("[%s]", s); }';
  await gimplet.open(code, "views=run&run.step=end");
  await expect(gimplet.pane("run").locator(".run-output")).toHaveText("[]");
  await gimplet.pane("run").getByRole("textbox", { name: "Input" }).fill("<b>hi</b> there");
  await expect(gimplet.pane("run").locator(".run-output")).toHaveText("[<b>hi</b>]");
});

test("a fault is explained, and the object can be seen just before it", async ({ gimplet }) => {
  await gimplet.open(example("dangling"), "views=run&run.stage=gimple&run.step=end");
  const lesson = gimplet.pane("run").locator(".run-lesson");
  await expect(lesson).toContainText("read of 8 bytes in a heap block that has been freed");
  await expect(lesson).toContainText("belongs to the allocator again");
  await expectNext(gimplet, "p = p->next;");
  await lesson.getByRole("button", { name: "it was freed here" }).click();
  await gimplet.expectLit(gimplet.editor, "free(p)");

  await move(gimplet, "Back", "free (p);");
  await variable(gimplet, "p").getByRole("button").click();
  const cells = gimplet.pane("run").locator(".run-object tbody tr");
  const map = gimplet.pane("run").locator(".run-object .byte-map");
  await expect(map.locator(".map-cell")).toHaveText([/\w+/, "", "next"]);
  await expect(map.locator(".map-padding")).toHaveAttribute("style", "--from: 32; --bits: 32");
  await expect(map.locator(".map-bytes").first()).toHaveText("01000000????????");
  await cells.last().getByRole("button").click();
  await expect(map.locator(".map-bytes")).toHaveText(["02000000????????", "0000000000000000"]);
  await expect(cells).toContainText(["2", "NULL"]);
});

test("an endless loop can be stopped, and typing goes on meanwhile", async ({ gimplet }) => {
  // Each step is slow, so that no machine reaches the limit before the test is over.
  const endless = "char a[1 << 18];\nint main(void) { for (;;) __builtin_memset(a, 0, sizeof a); }";
  await gimplet.open(endless, "views=run,gimple&run.step=end");
  await expect(position(gimplet)).toHaveText(/^[\d,]{5,} \/ [\d,]+\+$/);
  await gimplet.paste(`${endless}\nint typed(void) { return 1; }`);
  await expect(gimplet.pane("gimple")).toContainText("int typed ()");
  await gimplet.button("Stop").click();
  await expect(gimplet.pane("run").locator(".run")).toHaveAttribute("data-busy", "false");
  await expect(gimplet.button("Stop")).toHaveCount(0);
  await expect(position(gimplet)).toHaveText(/\+$/);
  // An edit keeps the step, which lies past the end of so short a program.
  await gimplet.paste("int main(void) { return 3; }");
  await expect(gimplet.pane("run").getByRole("status")).toHaveText("The program has exited with status 3.");
});

test("the runner is loaded on first use", async ({ gimplet, page }) => {
  await gimplet.open(LOOP, "views=gimple");
  const runners = (): number => page.workers().filter((worker) => worker.url().includes("runner")).length;
  expect(runners()).toBe(0);
  await gimplet.toggle("run");
  await expectNext(gimplet, "sum = 0;");
  expect(runners()).toBe(1);
});
