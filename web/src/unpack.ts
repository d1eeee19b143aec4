// Starts the one-file edition: gives each file that the page carries an address, then loads what index.html would.

export interface Carried {
  type: string;
  base64: string;
}

export interface Cargo {
  /** The folder that `tags` refer to. */
  folder: string;
  /** The `<link>` and `<script>` tags of index.html. */
  tags: string[];
  files: Record<string, Carried>;
}

function address({ type, base64 }: Carried): string {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return URL.createObjectURL(new Blob([bytes], { type }));
}

const holder = document.getElementById("cargo");
const cargo: Cargo = JSON.parse(holder?.textContent ?? "");
holder?.remove();
const addresses = Object.fromEntries(Object.entries(cargo.files).map(([name, file]) => [name, address(file)]));
globalThis.gimpletAssets = addresses;

const tags = cargo.tags
  .join("")
  .replace(new RegExp(`${cargo.folder}/([^"]*)`, "g"), (_, name) => addresses[name] ?? "");
const elements = document.createRange().createContextualFragment(tags);
// Scripts that a script adds run in their order only if told to.
for (const script of elements.querySelectorAll("script")) script.async = false;
document.head.append(elements);
