// "Did my pass break it?" is green only for what it has really tried.

import { expect, type Playground, test } from "./support/playground";

/** Opens `code` with a pass that removes `statement`, and compares the runs. */
async function tryWithout(gimplet: Playground, statement: string, code: string): Promise<void> {
  const script = `const PASS = #{ name: "mine", after: "cfg" };
fn execute(fun) {
    for bb in fun.blocks {
        let gsi = gsi_start_bb(bb);
        while !gsi_end_p(gsi) {
            if \`\${gsi_stmt(gsi)}\`.contains("${statement}") { gsi_remove(gsi); } else { gsi_next(gsi); }
        }
    }
}`;
  await gimplet.open(code, `script=${encodeURIComponent(script)}&tab=script&views=passes`);
  await gimplet.button("Did my pass break it?").click();
}

test("a pass that makes the program read what was never set is not let off", async ({ gimplet, page }) => {
  const code = '#include <stdio.h>\nint main(void) {\n  int sum = 0;\n  sum += 2;\n  printf("%d", sum);\n}';
  await tryWithout(gimplet, "sum = 0", code);
  await expect(page.locator(".trial.differs")).toContainText(/New warning, C line 5: .*never/);
  await expect(page.locator(".trial textarea")).toHaveCount(0);
});

test("a program that reads input asks for some, and is compared on it", async ({ gimplet, page }) => {
  const code = '#include <stdio.h>\nint main(void) { int n = 0; scanf("%d", &n); if (n > 10) puts("big"); }';
  await tryWithout(gimplet, "puts", code);
  const trial = page.locator(".trial");
  await expect(trial).toContainText("this program reads input");
  await expect(trial).not.toHaveClass(/same/);
  await trial.getByLabel("Input:").pressSequentially("5");
  await expect(trial).toHaveClass(/same/);
  await page.keyboard.type("0");
  await expect(trial).toContainText("The output differs");
  await expect(trial.getByLabel("Input:")).toHaveValue("50");
});
