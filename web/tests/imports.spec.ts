// A real compiler's dumps and logs, as GCC and LLVM have written them.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import type { Locator } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { expectDrafts, openFiles } from "./support/drafts";
import { expect, type Playground, test } from "./support/playground";

const RECORDED = resolve("../crates/dumps/tests/real");
const recorded = (name: string): string => readFileSync(`${RECORDED}/${name}`, "utf8");
const MINE = "int mine(int n) {\n  return n + 1;\n}";

/**
 * As from a file manager. Only the browser itself can make a drop that has a folder in it.
 * The pointer crosses to another element just before it lets go.
 */
async function drop(gimplet: Playground, ...names: string[]): Promise<void> {
  const session = await gimplet.page.context().newCDPSession(gimplet.page);
  const data = { items: [], files: names.map((name) => resolve(RECORDED, name)), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: type === "drop" ? 400 : 10, data });
  }
}

async function openSum(gimplet: Playground): Promise<Locator> {
  await drop(gimplet, "sum");
  await expect(gimplet.editor).toContainText("struct pair");
  await gimplet.settled();
  await gimplet.page.getByLabel("Function", { exact: true }).selectOption("sum");
  await expect(gimplet.pane("imported")).toContainText("long int sum");
  await gimplet.settled();
  return gimplet.pane("imported");
}

async function goTo(gimplet: Playground, pass: string): Promise<void> {
  await gimplet.page.locator(`.timeline [data-pass="${pass}"]`).click();
  await gimplet.settled();
}

test("a dropped folder is scrubbed through, and the user's work comes back", async ({ gimplet, page }) => {
  await gimplet.open("");
  await gimplet.paste(MINE);
  const text = await openSum(gimplet);
  const changing = "original gimple lower cfg ssa ccp1 ealias ipa-inline optimized rtl-vregs rtl-combine".split(" ");
  await expect(page.locator(".timeline .changes button")).toHaveText(changing.map((pass) => new RegExp(`^${pass}`)));

  await gimplet.button("Diff").click();
  await page.keyboard.press("PageDown");
  await expect(text.locator("h2")).toHaveText("ccp1");
  await expect(text.locator(".row.added", { hasText: "i_20" }).first().locator(".changed")).toHaveText(["1"]);
  await expect(gimplet.pane("graph")).toContainText("i_20 = i_8 + 1;");
  await page.keyboard.press("PageUp");
  await expect(text.locator("h2")).toHaveText("ssa");

  await page.locator(".timeline [type=range]").fill("10");
  await expect(text.locator("h2")).toHaveText("rtl-combine");
  await expect(text.locator(".row.removed").first()).toContainText("(");
  await expect(gimplet.pane("graph")).toContainText("no blocks of GIMPLE");
  await gimplet.button("All").click();
  await goTo(gimplet, "ipa-cgraph");
  await expect(text).toContainText("Initial Symbol table");

  await gimplet.toggle("vars");
  await expect(gimplet.pane("vars")).toContainText("needs Gimplet's own IR");
  await gimplet.button("Close the dumps").click();
  await gimplet.expectCode(MINE);
  await expect(gimplet.pane("gimple")).toContainText("n + 1");
  await expectDrafts(gimplet, ["int mine(int n) {"]);
});

test("names, lines and notation answer a click, and the commentary is folded away", async ({ gimplet }) => {
  await gimplet.open("");
  const text = await openSum(gimplet);
  const listing = text.locator(".listing");
  await gimplet.clickOn(listing, "i_8 < n");
  await expect(gimplet.inspector).toContainText("assigned 1×, used 4× in ssa");
  await gimplet.expectLit(listing, "i_8", ".defines");
  await gimplet.expectLit(gimplet.editor, "for (int i = 0; i < n; i += step)");
  await gimplet.clickOn(gimplet.editor, "return s");
  await gimplet.expectLit(listing, "_15 = s_7;return _15;");
  await gimplet.clickOn(listing, "[INV]");
  await expect(gimplet.inspector).toContainText("how likely the edge is");
  await expect(gimplet.pane("graph").locator(".edge.inferred")).toHaveCount(0);

  await goTo(gimplet, "cfg");
  await expect(gimplet.pane("graph").locator(".edge.inferred").first()).toContainText("inferred");
  await expect(text).not.toContainText("loops found");
  await text.getByText("What the pass says of its work").click();
  await expect(text).toContainText("2 loops found");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing serious around real dumps in the ${colorScheme} theme`, async ({ gimplet, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await gimplet.open("");
    const text = await openSum(gimplet);
    await gimplet.clickOn(text.locator(".listing"), "i_8 < n");
    await expectAccessible(page, "a pass");
    await gimplet.button("Diff").click();
    await goTo(gimplet, "rtl-combine");
    await expectAccessible(page, "a diff of RTL");
  });
}

test("Gimplet is compared with the real GCC", async ({ gimplet }) => {
  await gimplet.open("");
  const text = await openSum(gimplet);
  await gimplet.button("Compare with Gimplet").click();
  await expect(text).toContainText("Gimplet prints the same");
  await gimplet.paste(recorded("sum/sum.c").replace("step = 1", "step = 2"));
  await expect(text.locator(".row.removed")).toHaveText([/step_\d+ = 2;/]);
});

test("a link and a reload keep the function and the pass, and ask for the files", async ({ gimplet, page }) => {
  await gimplet.open("");
  const text = await openSum(gimplet);
  await goTo(gimplet, "ccp1");
  const link = await gimplet.share();
  expect(link.length).toBeLessThan(600);
  for (const comeBack of [() => page.reload(), () => gimplet.visit(link)]) {
    await comeBack();
    await expect(text).toContainText("the dumps of sum.c: the function sum after ccp1");
    await drop(gimplet, "sum");
    await expect(text.locator("h2")).toHaveText("ccp1");
    await expect(text).toContainText("long int sum");
    await gimplet.settled();
  }
});

test("a pasted dump opens beside the user's work, and travels in a link", async ({ gimplet, page }) => {
  await gimplet.open("");
  await gimplet.paste(MINE);
  await expect(gimplet.pane("graph")).toContainText("n + 1");
  await page.evaluate((dump: string) => navigator.clipboard.writeText(dump), recorded("cases/throwing-plain.dump"));
  await gimplet.editor.press("ControlOrMeta+v");
  await expect(gimplet.pane("graph")).toContainText("The dump shows no edge to <bb");
  const link = await gimplet.share();
  await page.keyboard.press("Escape");
  await gimplet.button("Close the dumps").click();
  await gimplet.expectCode(MINE);
  await gimplet.visit(link);
  await expect(gimplet.pane("imported")).toContainText("<bb 2>");
  await gimplet.paste(MINE);
  await expect(gimplet.pane("gimple")).toContainText("n + 1");
});

test("a log of LLVM's passes has a timeline, a graph and GEPs", async ({ gimplet }) => {
  await gimplet.open("");
  await openFiles(gimplet, { "passes.txt": Buffer.from(`\ufeff${recorded("sum/changed.log")}`, "utf16le") });
  await goTo(gimplet, "SROA");
  await expect(gimplet.pane("graph").locator("svg")).toContainText("%i.0 = phi i32");
  await gimplet.clickOn(gimplet.pane("imported").locator(".listing"), "%i.0 = phi");
  await expect(gimplet.inspector).toContainText("assigned 1×, used 4× in SROA");
  await gimplet.toggle("gep");
  await expect(gimplet.pane("gep")).toContainText("+40 × %idxprom");
  await goTo(gimplet, "LoopRotate");
  await expect(gimplet.pane("graph")).toContainText("prints only its loop");
  await expect(gimplet.pane("gep")).toContainText("+40 × %idxprom");
});

test("a page that carries dumps shows them, from a disk", async ({ gimplet, page, site }, info) => {
  const file = info.outputPath("report.html");
  execFileSync(process.execPath, ["--import", "tsx", "build/single-file.ts", site.folder, file]);
  const packed = (name: string): object => ({
    name,
    packed: deflateSync(recorded(`sum/${name}`)).toString("base64url"),
  });
  const list = JSON.stringify(["sum.c", "sum.c.023t.ssa"].map(packed));
  const element = `<script type="application/json" id="dumps">${list}</script></head>`;
  writeFileSync(file, readFileSync(file, "utf8").replace("</head>", element));
  await page.goto(pathToFileURL(file).href);
  await expect(gimplet.pane("graph").locator("svg")).toContainText("x_1(D) * x_1(D)");
  await expect(gimplet.editor).toContainText("struct pair");
});

test("functions whose long names start alike are both listed", async ({ gimplet, page }) => {
  await gimplet.open("");
  const listing = (end: string): string =>
    `;; Function ${"f".repeat(200)}${end} (${end}, funcdef_no=0)\nvoid f ()\n{\n}\n`;
  await openFiles(gimplet, { "a.c.024t.ssa": listing("a") + listing("b") + listing("c") });
  await expect(page.getByLabel("Function", { exact: true }).locator("option")).toHaveCount(3);
});

test("what is no dump gets a message, and what is in one stays text", async ({ gimplet, page }) => {
  await gimplet.open(MINE);
  await drop(gimplet, resolve("styles"));
  await expect(gimplet.notice).toContainText("The folder has no dump");
  await gimplet.expectCode(MINE);
  await openFiles(gimplet, { "a.c.024t.ssa": "\0ELF" });
  await expect(gimplet.pane("imported")).toContainText("a.c.024t.ssa lists no function");
  const markup = '<img src="x">';
  await openFiles(gimplet, {
    "b.c.024t.ssa": `;; Function ${markup} (f, funcdef_no=0)\n${markup}\nvoid f ()\n{\n  <bb 2> :\n  ${markup}\n}\n`,
  });
  await expect(gimplet.pane("graph").locator("svg")).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
  await gimplet.button("Close the dumps").click();
  await gimplet.expectCode(MINE);
});
