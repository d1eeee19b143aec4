// The list of accesses, the walk-through, and pasted IR.

import type { Locator } from "@playwright/test";
import { example, expect, type Playground, test } from "./support/playground";

const THROUGH_POINTER = "%Buf = type { i32, ptr }\n%p = getelementptr %Buf, ptr %b, i64 0, i32 1, i64 5";

function part(gimplet: Playground, selector: string): Locator {
  return gimplet.pane("gep").locator(selector);
}

async function expectStep(gimplet: Playground, lit: string, said: string): Promise<void> {
  await expect(part(gimplet, ".gep-said")).toContainText(said);
  await expect(part(gimplet, ".byte-map")).toHaveAttribute("data-lit", lit);
}

async function stepForward(gimplet: Playground): Promise<void> {
  await part(gimplet, ".gep-now .stepper button").last().click();
}

test("typing the worked example shows its offsets and GEPs, and its link reopens them", async ({ gimplet }) => {
  const expectResults = async (): Promise<void> => {
    await expect(part(gimplet, ".gep-offset")).toHaveText(["+24", "+35", "+37"]);
    await expect(part(gimplet, ".gep-access").nth(1).locator(".gep-index small")).toHaveText(["+0", "+32", "+0", "+3"]);
    await expect(part(gimplet, ".gep-lines").first()).toContainText("getelementptr inbounds nuw %struct.complicate");
    await expect(gimplet.pane("layout").getByRole("row", { name: /^16 16 8 2 z/ })).toBeVisible();
    await expect(gimplet.pane("layout").locator(".layout-summary").first()).toContainText("48 bytes");
  };
  await gimplet.open("", "views=gep,layout");
  await gimplet.editor.click();
  for (const line of example("complicate").split("\n")) await gimplet.page.keyboard.insertText(`${line}\n`);
  await expectResults();
  await gimplet.visit(await gimplet.share());
  await expectResults();
});

test("c->z.y is walked index by index, in each spelling", async ({ gimplet }) => {
  await gimplet.open(example("complicate"), "views=gep");
  await expect(part(gimplet, ".gep-steps tbody td:last-child")).toHaveText(["0", "16", "16", "24"]);
  await expectStep(gimplet, "0..48", "The first index counts whole objects");
  await stepForward(gimplet);
  await expectStep(gimplet, "16..32", "2 is a field number, not a byte count");
  await expect(part(gimplet, ".gep-reached")).toHaveText("c->z");
  await stepForward(gimplet);
  await expectStep(gimplet, "16..32", "has a first index of its own");
  await stepForward(gimplet);
  await expectStep(gimplet, "24..32", "No memory has been read");

  await gimplet.visit(await gimplet.share());
  await expectStep(gimplet, "24..32", "No memory has been read");
  await expect(part(gimplet, "[data-spelling=merged]")).toContainText(
    "%struct.complicate, ptr %0, i64 0, i32 2, i32 1",
  );
  await expect(part(gimplet, "[data-spelling=gimple]")).toContainText("c->z.y = 3;");
  await part(gimplet, "[data-spelling=bytes] button").click();
  await expectStep(gimplet, "24..32", "the byte offset itself: 24");
});

test("a click in the editor chooses an access, which has a load and takes a value", async ({ gimplet }) => {
  const code = "struct box { int n; int *at; };\nint f(struct box *b, int i) {\n  b->n = 0;\n  return b->at[i];\n}";
  await gimplet.open(code, "views=gep");
  await gimplet.clickOn(gimplet.editor, "at[i]");
  await expect(part(gimplet, ".gep-chosen .gep-offset")).toHaveText("+8, load, +4 × %idxprom");
  await part(gimplet, ".gep-steps tr").filter({ hasText: "load" }).click();
  await expectStep(gimplet, "0..4", "a load must come between");
  await stepForward(gimplet);
  await part(gimplet, ".gep-sum input").fill("-3");
  await expectStep(gimplet, "-12..-8", "-3 × 4 = -12");
});

test("a union member and a bit-field have no index of their own", async ({ gimplet }) => {
  const code =
    "union u { long l; struct { int a : 3, b : 9; int c; } s; };\nint f(union u *p) { return p->s.c + p->s.b; }";
  await gimplet.open(code, "views=gep");
  await expectStep(gimplet, "0..8", "s is member 1 of a union, but no index selects it");
  await part(gimplet, "button.gep-index").last().click();
  await expectStep(gimplet, "4..8", "In C, c is member 2");
  await part(gimplet, ".gep-title").last().click();
  await expect(part(gimplet, ".gep-chosen")).toContainText("p->s.b");
  await stepForward(gimplet);
  await expectStep(gimplet, "0..2", "its width of 9 from bit 3 on");
});

test("a byte offset resolves to a field path", async ({ gimplet }) => {
  await gimplet.open("struct job { char state; struct { int tries; void (*done)(int); } retry; };", "views=gep");
  await part(gimplet, "summary").click();
  await part(gimplet, ".gep-lookup input").fill("16");
  await expect(part(gimplet, ".gep-lookup")).toContainText("It is the start of retry.done");
  await part(gimplet, ".gep-lookup input").fill("13");
  await expect(part(gimplet, ".gep-lookup")).toContainText("It is padding in retry");
});

test("IR pasted over C gets the cause of an invalid GEP, and its fix", async ({ gimplet }) => {
  await gimplet.open(example("complicate"), "views=gimple");
  await gimplet.paste(THROUGH_POINTER);
  await gimplet.button("Explain its GEPs").click();
  await expect(part(gimplet, ".gep-invalid")).toContainText("cannot step through a pointer");
  await gimplet.settled();
  await gimplet.button("Apply the fix").click();
  await expect(gimplet.editor).toContainText("load ptr, ptr %slot.p");
  await expect(part(gimplet, ".gep-offset")).toHaveText(["+8", "+5"]);
  await expect(gimplet.problems).toHaveCount(0);
});

test("flags are explained, and a value that breaks one is poison", async ({ gimplet }) => {
  await gimplet.open(
    "%a = alloca [4 x i32]\n%p = getelementptr inbounds [4 x i32], ptr %a, i64 0, i64 %i",
    "views=gep",
  );
  await expect(part(gimplet, ".gep-flags")).toContainText("Here the allocation is %a, of 16 bytes");
  await part(gimplet, ".gep-sum input").fill("5");
  await expect(part(gimplet, ".gep-poison")).toContainText("outside the allocation");
  await part(gimplet, ".gep-sum input").fill("4");
  await expect(part(gimplet, ".gep-flags")).toContainText("offsets 0 to 16");
  await expect(part(gimplet, ".gep-poison")).toHaveCount(0);
});

test("the IR example has every form, and a lane can be chosen", async ({ gimplet }) => {
  await gimplet.open("", "views=gep");
  await gimplet.button("Open an example").click();
  await expect(part(gimplet, ".gep-offset")).toHaveText([
    "+48",
    "+24",
    "+35",
    "−40",
    "+37 + 48 × %i",
    "+0",
    "+<8, 104>",
  ]);
  await expect(part(gimplet, ".gep-flags")).toContainText("from 32 up to but not including 56");
  await part(gimplet, ".gep-title").last().click();
  await gimplet.pane("gep").getByRole("combobox", { name: "lane" }).selectOption("1");
  await expect(part(gimplet, ".gep-steps tbody td:last-child")).toHaveText(["96", "104"]);
});

test("an address outside a variable is poison, with nothing drawn around the variable", async ({ gimplet }) => {
  await gimplet.open("int a[10]; int f() { return a[12]; }", "views=gep&gep.step=1");
  await expectStep(gimplet, "48..52", "In LLVM the result is poison.");
  await expect(part(gimplet, ".gep-poison")).toContainText("outside the allocation");
  await expect(part(gimplet, ".map-cell")).toHaveText([..."0123456789"].map((number) => `[${number}]`));

  await gimplet.open("int m[2][4]; int f() { return m[0][5]; }", "views=gep&gep.step=3");
  await expectStep(gimplet, "20..24", "so it is not poison");
  await expect(part(gimplet, ".gep-poison")).toHaveCount(0);
});

test("a value is tried for what C subtracts, and must be a whole number", async ({ gimplet }) => {
  await gimplet.open("int f(int *p, int i) { return *(p - i); }", "views=gep");
  for (const [typed, remark, total] of [
    ["2", "so %idx.neg is -2", "-8"],
    ["1e3", "so %idx.neg is -1000", "-4000"],
    ["1.5", "not a whole number of 64 bits, so 1 is used", "-4"],
  ] as const) {
    await part(gimplet, ".gep-sum input").fill(typed);
    await expect(part(gimplet, ".gep-sum .gep-try")).toContainText(remark);
    await expect(part(gimplet, ".gep-total")).toHaveText(`at byte ${total}`);
  }
});

test("a variable that is two indices has one value", async ({ gimplet }) => {
  await gimplet.open("int m[4][4]; int f(int i) { return m[i][i]; }", "views=gep&gep.step=3");
  await part(gimplet, ".gep-sum input").first().fill("2");
  await expect(part(gimplet, ".gep-total")).toHaveText("at byte 40");
});
