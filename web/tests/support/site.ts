// A plain static server for the built site, under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";

export const BUILT_SITE = resolve(process.env.GIMPLET_SITE ?? "../dist");

const SUB_PATH = "/course/week-3/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface Site {
  url: string;
  /** The folder served. A test may deploy another. */
  folder: string;
  stop(): Promise<void>;
}

export async function serve(): Promise<Site> {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", site.url);
    if (!pathname.startsWith(SUB_PATH)) return response.writeHead(404).end();
    const file = join(site.folder, pathname.slice(SUB_PATH.length) || "index.html");
    return readFile(file).then(
      (body) => response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "text/plain" }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    folder: BUILT_SITE,
    stop: () => new Promise((done) => server.close(() => done()).closeAllConnections()),
  };
  return site;
}
