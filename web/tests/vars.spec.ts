// The table of variables.

import { expect, test } from "./support/playground";

test("vars lists storage, links to uses, and can leave out temporaries", async ({ gimplet }) => {
  await gimplet.open(
    "int total;\nvoid use(int *);\nint f(int n) { int kept; use(&kept); return n; }",
    "views=ssa,vars",
  );
  const row = (name: string | RegExp) => gimplet.pane("vars").getByRole("row", { name });
  await expect(row(/^total/)).toContainText("global");
  await expect(row(/^n /)).toContainText("parameter");
  await expect(row(/^kept/)).toContainText("address taken");
  await row(/^kept/).click();
  await gimplet.expectLit(gimplet.pane("ssa"), /^(kept){3}$/);
  await expect(gimplet.inspector).toContainText("stays in memory");

  await expect(row(/^D\./)).toHaveCount(1);
  await gimplet.button("Compiler-made").click();
  await expect(row(/^D\./)).toHaveCount(0);
});

test("a long list of variables draws only the rows near the screen, and the one that is chosen", async ({
  gimplet,
}) => {
  const globals = Array.from({ length: 3000 }, (_, at) => `int v${at} = 1;`).join("\n");
  await gimplet.open(globals, "views=vars");
  await expect(gimplet.pane("vars").locator(".name").first()).toHaveText("v2999");
  expect(await gimplet.pane("vars").locator(".name").count()).toBeLessThan(300);
  await gimplet.clickOn(gimplet.editor, "v3 ");
  await expect(gimplet.pane("vars").locator("tr.lit .name")).toBeInViewport();
});
