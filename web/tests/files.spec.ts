// Opening files: their encodings, their kinds, and several at once.

import { expectDrafts, openFiles } from "./support/drafts";
import { expect, test } from "./support/playground";

const PASS = 'const PASS = #{ name: "mine", after: "cfg" };\nfn execute(fun) { print(fun.name); }';

const bytes = (text: string): Buffer => Buffer.from(text, "latin1");

test("files open however they were saved, and only those that need the decoder load it", async ({ gimplet, page }) => {
  const loaded: string[] = [];
  page.context().on("request", (request) => loaded.push(request.url()));
  await gimplet.visit();
  const code = "// 计算数组的和\nint x;";
  await openFiles(gimplet, { "a.c": `\ufeff${code.replace("\n", "\r\n")}` });
  await gimplet.expectCode(code);
  await expect(gimplet.notice).toHaveCount(0);
  expect(loaded.filter((url) => url.includes("decoder"))).toEqual([]);

  const saved: [Buffer, text: string, guess?: string][] = [
    [Buffer.from(`\ufeff${code}`, "utf16le"), code],
    [Buffer.from("int x;", "utf16le").swap16(), "int x;"],
    [bytes("// \xbc\xc6\xcb\xe3\xca\xfd\xd7\xe9\xb5\xc4\xba\xcd\rint x;"), code, "GBK"],
    [bytes("// J\xfcrgen M\xfcller"), "// Jürgen Müller", "windows-125"],
    [bytes('char *s = "termin\xe9\\n";'), 'char *s = "terminé\\n";', "windows-125"],
  ];
  for (const [buffer, text, guess] of saved) {
    await gimplet.paste("int before;");
    await openFiles(gimplet, { "a.c": buffer });
    await gimplet.expectCode(text);
    await expect(gimplet.notice.locator("p")).toContainText(guess ? [`a.c was read as ${guess}`] : []);
  }
});

test("another encoding can be chosen, until the first edit", async ({ gimplet, page }) => {
  await gimplet.visit();
  await openFiles(gimplet, { "school.c": bytes("// \xd1\xa7\xd0\xa3") });
  await expect(gimplet.notice).toContainText("school.c was read as UTF-8");
  await page.getByLabel("Encoding").selectOption("GBK · Simplified Chinese");
  await gimplet.expectCode("// 学校");
  await expect(gimplet.notice).toContainText("read as GBK");
  await gimplet.editor.press("End");
  await page.keyboard.type("!");
  await expect(gimplet.notice).toHaveCount(0);
  await expectDrafts(gimplet, ["school.c"]);
  const { name, bytes: saved } = await gimplet.download(() => gimplet.choose("File", "Download the code"));
  expect([name, saved.toString()]).toEqual(["school.c", "// 学校!"]);
});

test("a file that cannot be opened is named with the cause, and costs nothing", async ({ gimplet, context }) => {
  await gimplet.open("int before;");
  await context.route("**/decoder.wasm.xz", (route) => route.abort());
  await openFiles(gimplet, { "a.c": bytes("// caf\xe9\n"), "big.c": Buffer.alloc(5 << 20, " ") });
  await expect(gimplet.notice).toContainText(/a\.c is not UTF-8, .* could not be loaded.* big\.c is over .* 4 MB/);
  await context.unrouteAll();
  await openFiles(gimplet, { "a.out": bytes("\x7fELF\0\0\xff") });
  await expect(gimplet.notice).toContainText("a.out cannot be read as text");
  await gimplet.expectCode("int before;");
});

test("a script is known by its name in any case, and joins the code", async ({ gimplet, page }) => {
  await gimplet.open("int mine(void) { return 1; }");
  await openFiles(gimplet, { "PASS.RHAI": PASS });
  await expect(page.locator(".script-output")).toHaveText("mine");
});

test("of files dropped together none is ignored, and each is a draft at once", async ({ gimplet, page }) => {
  await gimplet.visit();
  const files = { "pass.rhai": PASS, "one.c": "int one(void) { return 1; }", "two.c": "int two(void) { return 2; }" };
  const dataTransfer = await page.evaluateHandle((files: Record<string, string>) => {
    const data = new DataTransfer();
    for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
    return data;
  }, files);
  await gimplet.editor.dispatchEvent("drop", { dataTransfer });
  await expect(page.locator(".script-output")).toHaveText("one");
  await expect(gimplet.notice).toContainText("two.c is among the drafts");
  await gimplet.editor.dispatchEvent("drop", { dataTransfer });
  await expectDrafts(gimplet, ["one.c", "two.c"]);
  await gimplet.choose("File", /^two\.c/);
  await gimplet.expectCode(files["two.c"]);
});
