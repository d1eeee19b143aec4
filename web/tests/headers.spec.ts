// The first worker has only the common headers. A program that includes another is answered by the runner.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/playground";

const COMMON = '#include <stdio.h>\n#include <stdlib.h>\nint hello(void) { return puts(getenv("USER")); }';
const SOCKET = "#include <sys/socket.h>\nint tcp(void) { return socket(AF_INET, SOCK_STREAM, 0); }";

test("the runner is loaded for the first header that is not a common one", async ({ gimplet, page }) => {
  const runners = (): number => page.workers().filter((worker) => worker.url().includes("runner")).length;
  await gimplet.open(COMMON, "views=gimple");
  await expect(gimplet.pane("gimple")).toContainText("getenv");
  await gimplet.paste("void nap(void) { sleep(1); }");
  await expect(gimplet.problems).toContainText(["<unistd.h>"]);
  expect(runners()).toBe(0);

  await gimplet.paste(SOCKET);
  await expect(gimplet.pane("gimple")).toContainText("socket (2, 1, 0)");
  await expect(gimplet.problems).toHaveCount(0);
  expect(runners()).toBe(1);
  await gimplet.paste("#include <conio.h>");
  await expect(gimplet.problems).toContainText(["Windows or DOS"]);
});

test("if the runner does not come, the header is not blamed", async ({ gimplet, context }) => {
  await context.route("**/runner.wasm.xz", (route) => route.abort());
  await gimplet.open(COMMON, "views=gimple");
  await gimplet.paste(SOCKET);
  await expect(gimplet.notice).toContainText("less common headers");
  await expect(gimplet.problems).toHaveCount(0);
  await context.unrouteAll();
  await gimplet.button("Try again").click();
  await expect(gimplet.pane("gimple")).toContainText("socket (2, 1, 0)");
});

test("the one-file edition has every header", async ({ gimplet, page, site }, info) => {
  const file = info.outputPath("gimplet.html");
  execFileSync(process.execPath, ["--import", "tsx", "build/single-file.ts", site.folder, file]);
  await site.stop();
  await page.goto(pathToFileURL(file).href);
  await gimplet.paste(SOCKET);
  await expect(gimplet.pane("gimple")).toContainText("socket (2, 1, 0)");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("after a visit that needed none, every header is there offline", async ({ gimplet, page, site }) => {
    await gimplet.open(COMMON, "views=gimple");
    const state = () => page.evaluate(async () => (await navigator.serviceWorker.ready).active?.state);
    await expect.poll(state).toBe("activated");
    await site.stop();
    await page.reload();
    await gimplet.paste(SOCKET);
    await expect(gimplet.pane("gimple")).toContainText("socket (2, 1, 0)");
  });
});
