// A failure is blamed on its cause, spoils nothing else, and can be retried.

import type { Route } from "@playwright/test";
import { expect, test } from "./support/playground";

const TWICE = "int twice(int *p) { return p[1] + p[1]; }\nint main(void) { int a[2] = {1, 2}; return twice(a); }";
const PASS = 'const PASS = #{ name: "mine", after: "cfg" };\nfn execute(fun) { print(fun.name); }';

const BAD_ANSWERS: Record<string, (route: Route) => Promise<void>> = {
  "does not come": (route) => route.abort(),
  "is a login page": (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in to the network" }),
  "is cut short": async (route) => {
    const whole = await (await route.fetch()).body();
    await route.fulfill({ body: whole.subarray(0, whole.length / 2) });
  },
};

for (const [fault, answer] of Object.entries(BAD_ANSWERS)) {
  test(`if the runner ${fault}, the other panes go on, and it can be retried`, async ({ gimplet, context }) => {
    await context.route("**/runner.wasm.xz", answer);
    await gimplet.open("int before(void) { return 1; }", "views=gimple,llvm,run");
    await expect(gimplet.notice).toContainText("could not be loaded");
    await gimplet.paste(TWICE);
    await expect(gimplet.pane("gimple")).toContainText("twice");
    await expect(gimplet.pane("gimple")).not.toHaveClass(/stale|outdated/);
    for (const view of ["llvm", "run"]) await expect(gimplet.pane(view)).toContainText("could not be loaded");
    await expect(gimplet.problems).toHaveCount(0);

    await context.unrouteAll();
    await gimplet.button("Try again").click();
    await expect(gimplet.pane("llvm")).toContainText("@twice");
    await expect(gimplet.pane("run").locator(".run-details")).toBeVisible();
    await expect(gimplet.notice).toHaveCount(0);
  });
}

for (const [fault, answer] of Object.entries(BAD_ANSWERS)) {
  test(`if the page's second file ${fault}, the dumps go on, and it can be retried`, async ({ gimplet, context }) => {
    await context.route("**/ui-rest.wasm.xz", answer);
    await gimplet.open("int before(void) { return 1; }", "views=gimple,graph");
    await expect(gimplet.notice).toContainText("could not be loaded");
    await gimplet.paste(TWICE);
    await gimplet.clickOn(gimplet.pane("gimple"), "_1");
    await gimplet.expectLit(gimplet.pane("gimple"), /_1/);
    await expect(gimplet.pane("graph")).toContainText("could not be loaded");
    await expect(gimplet.inspector).toContainText("could not be loaded");
    const link = await gimplet.share();

    await context.unrouteAll();
    await gimplet.page.keyboard.press("Escape");
    await gimplet.button("Try again").click();
    await expect(gimplet.pane("graph")).toContainText("ENTRY");
    await expect(gimplet.inspector.locator(".title")).toHaveText("_1");
    await expect(gimplet.notice).toHaveCount(0);
    await gimplet.visit(link);
    await gimplet.expectCode(TWICE);
  });
}

test("what is opened while the page's second file is late appears when it comes", async ({ gimplet, context }) => {
  const { page } = gimplet;
  const held = new Promise<Route>((hold) => void context.route("**/ui-rest.wasm.xz", hold));
  await page.goto(`${gimplet.site.url}#code=${encodeURIComponent(TWICE)}&views=gimple`);
  await expect(gimplet.pane("gimple")).toContainText("twice");
  await gimplet.paste("int typed(int only) { return only; }");
  await expect(gimplet.pane("gimple")).toContainText("typed");
  await gimplet.toggle("vars");
  await expect(gimplet.pane("vars")).toContainText("Working…");
  await gimplet.button("+ Pass").click();
  await expect(page.locator(".editor-side")).toContainText("Working…");
  await (await held).continue();
  await expect(gimplet.pane("vars")).toContainText("only");
  await expect(page.locator(".script-output")).toContainText("return");
});

test("a pass that could not be run says so", async ({ gimplet, page, context }) => {
  await context.route("**/runner.js", (route) => route.abort());
  await gimplet.open(TWICE, `views=ssa&tab=script&script=${encodeURIComponent(PASS)}`);
  await expect(gimplet.notice).toContainText("Your pass has not run");
  await expect(gimplet.pane("ssa")).toContainText("twice");
  await expect(page.locator(".script-foot")).toContainText("Not run");
  await context.unrouteAll();
  await gimplet.button("Try again").click();
  await expect(gimplet.pane("ssa").locator(".ours")).toContainText("mine");
});

test("while the runner is slow to come, the first worker answers what it can", async ({ gimplet, page, context }) => {
  const held = new Promise<Route>((hold) => void context.route("**/runner.wasm.xz", hold));
  await page.goto(`${gimplet.site.url}#code=${encodeURIComponent(TWICE)}&views=gimple,llvm`);
  await expect(gimplet.pane("gimple")).toContainText("twice");
  await gimplet.paste("int typed(void) { return 1; }");
  await expect(gimplet.pane("gimple")).toContainText("typed");
  await expect(gimplet.pane("llvm")).toContainText("Working…");
  await (await held).continue();
  await expect(gimplet.pane("llvm")).toContainText("@typed");
});

test("an engine or explanations that cannot be loaded say so", async ({ gimplet, context }) => {
  await context.route("**/worker.js", (route) => route.abort());
  await gimplet.open(TWICE, "views=gimple");
  await expect(gimplet.notice).toContainText("engine could not be loaded");
  await gimplet.expectCode(TWICE);
  await context.unrouteAll();
  await context.route("**/en.rules.ftl", (route) => route.abort());
  await gimplet.button("Try again").click();
  await expect(gimplet.pane("gimple")).toContainText("twice");
  await expect(gimplet.notice).toContainText("explanations could not be loaded");
  await context.unrouteAll();
  await gimplet.button("Try again").click();
  await gimplet.clickOn(gimplet.pane("gimple"), "_1");
  await expect(gimplet.inspector.locator(".reasons")).toContainText(/\w+ \w+/);
  await expect(gimplet.notice).toHaveCount(0);
});

test("a result that keeps the user waiting fades", async ({ gimplet, page }) => {
  await gimplet.open(TWICE, "views=gimple");
  const engine = page.workers().findLast((worker) => worker.url().endsWith("/worker.js"));
  await engine?.evaluate(() => {
    self.postMessage = (): void => undefined;
  });
  await gimplet.paste("int unanswered;");
  await expect(gimplet.pane("gimple").locator(".body")).toHaveCSS("opacity", "0.45");
});

test("an error in the script holds back only the panes that the script reaches", async ({ gimplet, page }) => {
  await gimplet.open(TWICE, `views=ssa,gep,layout&tab=script&script=${encodeURIComponent(PASS)}`);
  await gimplet.paste(`${PASS} (`);
  await expect(gimplet.problems).toContainText("Pass, line");
  await gimplet.button("C").click();
  await gimplet.paste("struct later { char c; long wide; };\nlong f(struct later *p) { return p->wide; }");
  await expect(gimplet.pane("layout")).toContainText("struct later");
  await expect(gimplet.pane("gep")).toContainText("p->wide");
  await expect(page.locator(".pane.stale")).toHaveAttribute("data-view", "ssa");

  await page.keyboard.type(" long");
  await expect(page.locator(".pane.stale")).toHaveCount(3);
  await gimplet.settled();
});
