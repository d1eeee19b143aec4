// Arguments for `main` in the `run` view.

import { expect, test } from "./support/playground";

const ECHO = `#include <stdio.h>
int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) printf("[%s]", argv[i]);
    return argc;
}`;

test("a main with parameters gets a field for its arguments, which a reload keeps", async ({ gimplet, page }) => {
  const run = gimplet.pane("run");
  await gimplet.open("int main(void) { return 0; }", "views=run&run.step=end");
  await expect(run.getByLabel("Input")).toBeVisible();
  await expect(run.getByLabel("Arguments")).toHaveCount(0);

  await gimplet.paste(ECHO);
  await run.getByLabel("Arguments").pressSequentially(`one "two <b>" '' 四`);
  await expect(run.locator(".run-output")).toHaveText("[one][two <b>][][四]");
  await gimplet.settled();
  await page.reload();
  await expect(run.getByLabel("Arguments")).toHaveValue(`one "two <b>" '' 四`);
  await expect(run.locator(".run-output")).toHaveText("[one][two <b>][][四]");
});
