// The File menu as a test sees it.

import { expect, type Playground } from "./playground";

/** `titles` is in alphabetical order. */
export async function expectDrafts(gimplet: Playground, titles: string[]): Promise<void> {
  await expect(async () => {
    await gimplet.button("File").click();
    await expect(gimplet.page.getByRole("heading", { name: "Drafts" })).toBeVisible();
    const listed = await gimplet.page.locator(".draft code").allTextContents();
    await gimplet.page.keyboard.press("Escape");
    expect(listed.sort()).toEqual(titles);
  }).toPass({ timeout: 60_000 });
}

/** Chooses files, given by their names and contents. The menu must then close. */
export async function openFiles(gimplet: Playground, files: Record<string, Buffer | string>): Promise<void> {
  const chosen = Object.entries(files).map(([name, bytes]) => ({ name, mimeType: "", buffer: Buffer.from(bytes) }));
  await gimplet.button("File").click();
  await gimplet.page.getByLabel("Open a file").setInputFiles(chosen);
  await expect(gimplet.button("File")).toHaveAttribute("aria-expanded", "false");
}
