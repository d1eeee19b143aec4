// Finds the files of the version that is running.

declare global {
  /** Set by the one-file edition: the address of each file that it carries. */
  var gimpletAssets: Record<string, string> | undefined;
}

const folder = (document.currentScript as HTMLScriptElement).src;

export function assetUrl(name: string): string {
  return globalThis.gimpletAssets?.[name] ?? new URL(name, folder).href;
}

export async function fetchAssetBlob(name: string): Promise<Blob> {
  const response = await fetch(assetUrl(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.blob();
}

export async function fetchAsset(name: string): Promise<string> {
  return (await fetchAssetBlob(name)).text();
}
