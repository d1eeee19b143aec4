// Serves a built site to this machine alone: `serve.ts SITE [PORT]`. It saves building the `gimplet` command for that.

import { context, type ServeResult } from "esbuild";

/** The port that `gimplet link` writes into its links. */
const USUAL_PORT = 8080;

const [servedir, wanted] = process.argv.slice(2);
const server = await context({});
const listen = (port: number): Promise<ServeResult> => server.serve({ servedir, host: "127.0.0.1", port });
const { port } = await (wanted ? listen(Number(wanted)) : listen(USUAL_PORT).catch(() => listen(0)));
console.log(`Gimplet is at http://127.0.0.1:${port}/`);
