// The address that opens code in Compiler Explorer.

/** Compiler Explorer takes a session as JSON, in ASCII and then Base64. */
export function explorerAddress(source: string, options: string): string {
  const session = { id: 1, language: "c", source, compilers: [{ id: "cg152", options }] };
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const ascii = JSON.stringify({ sessions: [session] }).replace(/[^ -~]/g, escaped);
  return `https://godbolt.org/clientstate/${btoa(ascii).replaceAll("+", "-").replaceAll("/", "_")}`;
}
