// Finds the files of the version that is running.

declare global {
  /** Set by the one-file edition: the address of each file that it carries. */
  var gimpletAssets: Record<string, string> | undefined;
}

const folder = (document.currentScript as HTMLScriptElement).src;

export function assetUrl(name: string): string {
  return globalThis.gimpletAssets?.[name] ?? new URL(name, folder).href;
}

export async function fetchAssetBytes(name: string): Promise<ArrayBuffer> {
  const response = await fetch(assetUrl(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // Not `blob()`: in Chromium that now and then fails for a preloaded file that the service worker has served.
  return response.arrayBuffer();
}

export async function fetchAsset(name: string): Promise<string> {
  return new TextDecoder().decode(await fetchAssetBytes(name));
}
