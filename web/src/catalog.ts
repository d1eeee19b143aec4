// The examples and the lessons, which the build puts in.

export interface Entry {
  name: string;
  /** The fragment of a plain link. */
  link: string;
}

export interface Catalog {
  examples: Entry[];
  lessons: Entry[];
}

declare const CATALOG: Catalog;

export function catalog(): Catalog {
  return CATALOG;
}
