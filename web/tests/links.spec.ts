// Permalinks, and the other ways in and out: snippets, files and Compiler Explorer.

import { execFileSync } from "node:child_process";
import { example, expect, test } from "./support/playground";

const SQUARE = "// 平方 & 100%\nint square(int n) { return n * n + 1; }";

test("a permalink restores code, views, options, target and selection", async ({ gimplet, page }) => {
  await gimplet.open(SQUARE, "views=lower,graph&std=c11&target=i386-linux-gnu&graph.overlay=dominators");
  await gimplet.clickOn(gimplet.pane("lower"), "_1");
  await gimplet.visit(await gimplet.share());
  await gimplet.expectCode(SQUARE);
  await expect(page.locator("[data-view] h2")).toHaveText(["lower", "graph"]);
  await expect(gimplet.button("Options")).toContainText("-std=c11 i386-linux-gnu");
  await expect(gimplet.pane("graph")).toContainText("idom 0");
  await gimplet.expectLit(gimplet.pane("lower"), "_1_1");
  await expect(gimplet.inspector.locator(".title")).toHaveText("_1");
});

test("a link from the command opens", async ({ gimplet, site }) => {
  const command = process.env.GIMPLET_BIN ?? "../target/debug/gimplet";
  const link = execFileSync(command, ["link", "--base", site.url, "--views", "ssa", "examples/combine.c"]).toString();
  await gimplet.visit(new URL(link).hash);
  await expect(gimplet.pane("ssa")).toContainText("argc_2(D)");
});

test("the address keeps a link only while it is true", async ({ gimplet, page, site }) => {
  await gimplet.open(SQUARE);
  await expect(page).toHaveURL(/#code=/);
  await gimplet.editor.press("a");
  await expect(page).toHaveURL(site.url);
  await page.goto(`${site.url}#code=${encodeURIComponent("int pasted;")}`);
  await gimplet.expectCode("int pasted;");
});

test("a cut, foreign or wrong link gets a clear message, as text", async ({ gimplet, page }) => {
  await gimplet.open(SQUARE);
  const whole = await gimplet.share();
  const complaints = {
    [whole.slice(0, -9)]: "cut short or damaged",
    "#v9=abc": "newer Gimplet",
    "#code=x&views=<img src=x>": "views cannot be <img src=x>",
  };
  for (const [fragment, words] of Object.entries(complaints)) {
    await gimplet.visit(fragment);
    await expect(gimplet.notice).toContainText(words);
    await expect(page.locator(".notice img")).toHaveCount(0);
    await expect(gimplet.pane("gimple").locator(".row").first()).toBeVisible();
  }
});

test("share offers Markdown, an iframe that works, and a QR code", async ({ gimplet, page, site }) => {
  await gimplet.open(SQUARE);
  const link = site.url + (await gimplet.share());
  await gimplet.button("Markdown").click();
  await expect.poll(() => gimplet.clipboard()).toBe(`[Open in Gimplet](${link})`);
  await gimplet.button("QR code").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 0.99 });
  await gimplet.button("<iframe>").click();
  await expect.poll(() => gimplet.clipboard()).toContain("<iframe");

  const snippet = await gimplet.clipboard();
  await page.route("**/slides.html", (route) => route.fulfill({ contentType: "text/html", body: snippet }));
  await page.goto(`${site.url}slides.html`);
  const embedded = page.frameLocator("iframe");
  await expect(embedded.locator('[data-view="gimple"]')).toContainText("_1 = n * n;");
  await expect(embedded.getByRole("button", { name: "Share" })).toHaveCount(0);
  await expect(embedded.getByRole("link", { name: "Open in Gimplet" })).toHaveAttribute("href", /#v1=/);
});

test("the link to Compiler Explorer carries the code and -O2", async ({ gimplet, page }) => {
  await gimplet.open(SQUARE, "std=c17");
  await gimplet.button("Options").click();
  const href = await page.getByRole("link", { name: "Compiler Explorer" }).getAttribute("href");
  const state = Buffer.from(href?.replace("https://godbolt.org/clientstate/", "") ?? "", "base64url").toString(
    "latin1",
  );
  expect(JSON.parse(state).sessions[0]).toMatchObject({ source: SQUARE, compilers: [{ options: "-O2 -std=c17" }] });
});

test("files open however they were saved, and a wrong one costs nothing", async ({ gimplet, page }) => {
  const code = "// 你好\nint x;";
  const saved = [
    Buffer.from(`\ufeff${code.replace("\n", "\r\n")}`),
    Buffer.from(`\ufeff${code}`, "utf16le"),
    Buffer.from("// \xc4\xe3\xba\xc3\rint x;", "latin1"),
  ];
  const open = async (buffer: Buffer): Promise<void> => {
    await gimplet.button("File").click();
    await page.getByLabel("Open a file").setInputFiles({ name: "a.c", mimeType: "text/plain", buffer });
    await gimplet.button("File").click();
  };
  await gimplet.visit();
  for (const buffer of saved) {
    await gimplet.paste("int before;");
    await open(buffer);
    await gimplet.expectCode(code);
  }
  await open(Buffer.from("\x7fELF\0\0"));
  await expect(gimplet.notice).toContainText("cannot be read as text");
  await open(Buffer.alloc(5 << 20, " "));
  await expect(gimplet.notice).toContainText("4 MB");
  expect((await gimplet.download(() => gimplet.choose("File", "Download the code"))).bytes.toString()).toBe(code);
});

test("a dropped file opens", async ({ gimplet, page }) => {
  await gimplet.visit();
  const dataTransfer = await page.evaluateHandle((code: string) => {
    const data = new DataTransfer();
    data.items.add(new File([code], "combine.c"));
    return data;
  }, example("combine"));
  await gimplet.editor.dispatchEvent("drop", { dataTransfer });
  await gimplet.expectCode(example("combine"));
});
