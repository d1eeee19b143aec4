// Text on its way out: files and the clipboard.

export function download(name: string, blob: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadText(name: string, text: string): void {
  download(name, new Blob([text], { type: "application/octet-stream" }));
}

/** The older way to copy, and the only one over plain HTTP. */
function copyByCommand(text: string): boolean {
  let isCopied = false;
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
    isCopied = event.clipboardData !== null;
  };
  addEventListener("copy", supply, true);
  const isAllowed = document.execCommand("copy");
  removeEventListener("copy", supply, true);
  return isAllowed && isCopied;
}

/** Whether the text reached the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}
