// Sheets: writing one, answering it, handing it in, presenting it and printing it.

import { readFileSync, writeFileSync } from "node:fs";
import { expectDrafts, openFiles } from "./support/drafts";
import { expect, Playground, test } from "./support/playground";
import { check, grade, HOMEWORK, question } from "./support/sheets";

const COUNT = "int count(int n) { int i = 0; while (i < n) i++; return i; }";
const PACKED = "struct item { long value; char tag, flag; };";
const COUNTS_CALLS = `const PASS = #{ name: "mine", after: "cfg" };
fn execute(fun) { for bb in fun.blocks { for s in bb.stmts { if is_gimple_call(s) { print("call"); } } } }`;

function linkTo(markdown: string, rest = ""): string {
  return `#sheet=${encodeURIComponent(markdown)}${rest}`;
}

test("a sheet is written, shared, answered in a fresh profile and graded", async ({
  gimplet,
  page,
  browser,
  site,
}, info) => {
  await gimplet.open(COUNT, "views=cfg");
  await gimplet.choose("Lessons", "Write a sheet of your own");
  await gimplet.choose("Add a question", "A number");
  await gimplet.choose("Add a question", "A set");
  await expect(question(page, "1.2")).toContainText("Which variables get a PHI?");
  await expect(page.locator(".sheet-writer .cm-line", { hasText: "set: phi variables" })).toBeInViewport();
  await gimplet.paste("struct item { char tag; long value; char flag; };");
  await gimplet.toggle("layout");
  await gimplet.button("Add what I see as a step").click();
  await page.getByLabel("The sheet's Markdown").press("ControlOrMeta+End");
  await page.keyboard.insertText(
    "\n### Make it 16 bytes.\n\n```answer\nuntil: size of struct itme = 16\nuntil: sise\n```\n",
  );
  const report = page.getByRole("group", { name: "The sheet's mistakes" });
  await report.getByRole("button", { name: /^Line \d+:$/ }).click();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Shift+End");
  await page.keyboard.insertText("until: size of struct item = 16");
  await expect(report).toContainText("No mistakes found");

  await gimplet.button("Hand out").click();
  await expect(page.getByText("A page cannot keep an answer secret")).toBeVisible();
  await gimplet.button("Copy a link without answers").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const handedOut = await gimplet.clipboard();
  const file = info.outputPath("sheet.md");
  writeFileSync(file, (await gimplet.download(() => gimplet.button("Download the sheet").click())).bytes);

  const profile = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  const student = new Playground(await profile.newPage(), site);
  await student.visit(new URL(handedOut).hash);
  await student.expectCode(`${COUNT}\n`);
  await expect(student.page.getByRole("button", { name: /Check|Show the answer/ })).toHaveCount(0);
  await question(student.page, "1.1").getByRole("textbox").fill("5");
  await question(student.page, "1.2").getByRole("textbox").fill("n");
  await student.button("Next step →").click();
  await expect(student.pane("layout")).toContainText("24");
  await expect(student.page.locator(".hand-in")).toContainText("Not answered yet: 2.1");
  await student.paste(PACKED);
  await student.page.getByLabel("Your name").fill("Ann Lee");
  await student.button("Copy the link with my answers").click();
  await expect(student.page.getByText("Link copied.")).toBeVisible();
  const marks = { signed: "Ann Lee", score: "2", "out of": "3", "Q1.1": "1", "Q1.2": "0", "Q2.1": "1" };
  expect(grade(file, await student.clipboard())).toMatchObject(marks);
  await profile.close();
});

test("each kind of question is marked in the page, and the work stays in one draft", async ({ gimplet, page }) => {
  await gimplet.visit();
  await gimplet.paste("int mine;");
  await openFiles(gimplet, { "week 1.md": `\ufeff${HOMEWORK.replaceAll("\n", "\r\n")}` });
  await gimplet.button("Next step →").click();
  const blocks = question(page, "2.1");
  await check(blocks, "Give an answer first");
  await blocks.getByRole("textbox").fill("4");
  await check(blocks, "Not right");
  await expect(blocks).not.toContainText("The start");
  await blocks.getByRole("textbox").fill("5");
  await expect(blocks.getByRole("status")).toBeEmpty();
  await page.keyboard.press("Enter");
  await expect(blocks).toContainText("The start, the body");
  await question(page, "2.2").getByRole("textbox").fill("bb 2, bb 4");
  await check(question(page, "2.2"), "1 missing");
  await question(page, "2.3").getByRole("radio").first().check();
  await question(page, "2.3").getByRole("radio").last().check();
  await check(question(page, "2.3"), "Right");
  await page.getByLabel("in.3").fill("n, i");
  await page.getByLabel("in.4").fill("x");
  await check(question(page, "2.4"), "1 of 2 right");
  await question(page, "2.5").getByRole("textbox").fill("One jump\nfewer");

  await gimplet.button("Next step →").click();
  await check(question(page, "3.1"), "It is 24");
  await gimplet.editor.press("ControlOrMeta+z");
  await expect(gimplet.editor).toContainText("struct item");
  await gimplet.paste(PACKED);
  await check(question(page, "3.1"), "Right");
  await gimplet.button("Next step →").click();
  await gimplet.paste(COUNTS_CALLS.replace('print("call");', 'if s.code == GIMPLE_CALL { throw "oops"; }'));
  await check(question(page, "4.1"), "line 2 of the script");
  await gimplet.paste(COUNTS_CALLS);
  await check(question(page, "4.1"), "Right");

  await page.reload();
  await expect(page.locator(".hand-in")).toContainText("You have answered every question");
  await gimplet.choose("More for the sheet", /^3 /);
  await gimplet.expectCode(PACKED);
  await gimplet.button("Restore the step's code").click();
  await expect(gimplet.editor).toContainText("char tag; long value;");
  await gimplet.choose("More for the sheet", /^2 /);
  await expect(blocks.getByRole("status")).toContainText("Right");
  await expect(question(page, "2.5").getByRole("textbox")).toHaveValue("One jump\nfewer");
  await gimplet.button("Close the lesson").click();
  await expectDrafts(gimplet, ["int mine;", "week 1.md"]);
});

test("a student who opens the same link again is offered the earlier work", async ({ gimplet, page }) => {
  await gimplet.visit(linkTo(HOMEWORK, "&sheet.step=2"));
  await question(page, "2.1").getByRole("textbox").fill("5");
  await gimplet.visit(linkTo(HOMEWORK));
  await gimplet.button("Go on with that").click();
  await expect(question(page, "2.1").getByRole("textbox")).toHaveValue("5");
  await expectDrafts(gimplet, ["Homework 1"]);
});

test("a stored link with a student's answers still opens", async ({ gimplet, page }) => {
  await gimplet.visit(`#${readFileSync("../crates/gimplet/tests/command/sheets/handed-in.link", "utf8").trim()}`);
  await expect(page.getByLabel("Your name")).toHaveValue("Ann Lee");
  await check(question(page, "4.1"), "Right");
  await gimplet.choose("More for the sheet", /^3 /);
  await check(question(page, "3.1"), "Right");
  await gimplet.choose("More for the sheet", /^2 /);
  await expect(page.locator(".question [role=status]")).toHaveText(["✓ Right", "✓ Right", "✓ Right", "✓ Right", ""]);
});

test("a lesson follows the language, and keeps its step and its answers", async ({ gimplet, page }) => {
  await gimplet.visit("#lesson=ssa&sheet.step=2");
  await question(page, "2.1").getByRole("textbox").fill("result n");
  await check(question(page, "2.1"), "Right");
  await gimplet.button("Display").click();
  await page.getByLabel("Language").selectOption("简体中文");
  await expect(question(page, "2.1").locator("h4")).toContainText(/\p{Script=Han}/u);
  await expect(question(page, "2.1").getByRole("status")).toContainText("正确");
});

test("lessons that could not be loaded are asked for again", async ({ gimplet, page }) => {
  await page.route("**/*.lessons.json", (route) => route.abort(), { times: 1 });
  await gimplet.visit("#lesson=ssa");
  await expect(page.locator(".lesson")).toContainText("could not be loaded");
  await page.locator(".lesson .placeholder button").click();
  await expect(gimplet.editor).toContainText("int pick");
});

test("HTML stays text, nothing is loaded, and a mistake is told its line", async ({ gimplet, page }) => {
  const text = `<b>bold</b> ![a cat](cat.png) [a script](javascript:void(0)) [SSA](lesson:ssa)`;
  await gimplet.visit(linkTo(`# <i>A</i>\n\n${text}\n\n\`\`\`view\nviews: grahp\n\`\`\``));
  const card = page.locator(".lesson");
  await expect(card).toContainText("<b>bold</b> a cat a script SSA");
  await expect(card.locator("i, img, a, .step > p b")).toHaveCount(0);
  await expect(card.getByRole("alert")).toContainText("Line 6: views takes up to three views");
  await card.getByRole("button", { name: "SSA" }).click();
  await expect(card.locator("h2")).toContainText("SSA");
  await gimplet.visit("#lesson=nonsense");
  await expect(card).toContainText("There is no lesson nonsense");
});

test("a sheet is presented from end to end with Page Down alone, and Page Up undoes it", async ({ gimplet, page }) => {
  const sheet = HOMEWORK.replace("views: cfg, graph", "views: cfg, graph\nreveal.graph: 0");
  await gimplet.visit(linkTo(sheet, "&present=1"));
  const card = page.locator(".lesson");
  const scene = async (): Promise<string> => {
    await gimplet.settled();
    await expect(card).not.toContainText("Working");
    const scrolled = await card.locator(".step").evaluate((step: Element) => Math.round(step.scrollTop));
    const shown = await card.locator("[aria-expanded=true]").count();
    return `${await card.locator(".stepper").innerText()} ${shown} ${scrolled} ${await page.locator(".block").count()}`;
  };
  const scenes = [await scene()];
  const answered = new Set<string>();
  while (scenes.at(-1) !== scenes.at(-2)) {
    await page.keyboard.press("PageDown");
    scenes.push(await scene());
    const newest = card.locator(".question:has([aria-expanded=true])").last();
    const number = (await newest.count()) ? await newest.getAttribute("data-question") : null;
    if (number && !answered.has(number)) await expect(newest).toBeInViewport({ ratio: 0.4 });
    if (number) answered.add(number);
  }
  expect([...answered]).toEqual(["2.1", "2.2", "2.3", "2.4", "3.1", "4.1"]);
  await expect(card.locator(".stepper")).toContainText("4 / 4");
  for (const earlier of scenes.slice(0, -2).reverse()) {
    await page.keyboard.press("PageUp");
    await expect.poll(scene).toBe(earlier);
  }
});

test("the whole sheet is printed with room to write, and with no answers", async ({ gimplet, page }) => {
  await page.addInitScript("window.print = () => { window.hasPrinted = true; };");
  await gimplet.visit(linkTo(HOMEWORK));
  await gimplet.choose("More for the sheet", "Print the whole sheet");
  await expect.poll(() => page.evaluate("window.hasPrinted")).toBe(true);
  await page.emulateMedia({ media: "print" });
  const paper = page.locator(".sheet-paper");
  await expect(page.locator(".app")).toBeHidden();
  await expect(paper.locator("h2")).toHaveText(["2 A loop", "3 Padding", "4 A pass"]);
  await expect(paper.locator(".cells tbody th")).toHaveText(["bb 3", "bb 4"]);
  await expect(paper.locator("figcaption")).toHaveText(["C", "cfg", "graph", "C", "C", "Pass", "cfg"]);
  await expect(paper.locator("svg .block", { hasText: "<bb 4>" })).toBeVisible();
  await expect(paper).toContainText("goto <bb 4>;");
  await expect(paper).not.toContainText(/The start|is_gimple_call/);
  await page.evaluate("dispatchEvent(new Event('afterprint'))");
  await expect(paper).toHaveCount(0);
});
