// Asks Graphviz for a layout. It runs in a worker, loaded on first use, so a large graph never holds up typing.

import { assetUrl } from "./assets";
import type { Layout, Sketch } from "./shapes";

/** How long a layout that is no longer wanted may go on. A new worker takes about as long to start. */
const PATIENCE_MS = 250;

/** crates/ui/src/views/graph/layout.rs has the other side. */
type Reply = { placed: Layout } | "overtaken" | "notDownloaded" | "gaveUp";

let starting: Promise<Worker | undefined> | undefined;
let queue: Promise<unknown> = Promise.resolve();
let newest: Sketch | undefined;
/** Gives up the layout that is under way. */
let abandon: (() => void) | undefined;

/** Gives nothing if the worker's script does not arrive whole. */
function start(): Promise<Worker | undefined> {
  const worker = new Worker(assetUrl("graphviz.js"));
  return new Promise((resolve) => {
    worker.onmessage = (): void => resolve(worker);
    worker.onerror = (event: Event): void => {
      event.preventDefault();
      dismiss(worker);
      resolve(undefined);
    };
  });
}

function dismiss(worker: Worker): void {
  worker.terminate();
  starting = undefined;
}

function ask(worker: Worker, sketch: Sketch): Promise<Reply> {
  return new Promise((resolve) => {
    worker.onmessage = (event: MessageEvent<Layout>): void => resolve({ placed: event.data });
    worker.onerror = (event: Event): void => {
      event.preventDefault();
      dismiss(worker);
      resolve("gaveUp");
    };
    abandon = (): void => {
      dismiss(worker);
      resolve("overtaken");
    };
    worker.postMessage(sketch);
  });
}

async function takeTurn(sketch: Sketch): Promise<Reply> {
  if (sketch !== newest) return "overtaken";
  starting ??= start();
  const worker = await starting;
  if (sketch !== newest) return "overtaken";
  if (!worker) return "notDownloaded";
  const reply = await ask(worker, sketch);
  abandon = undefined;
  return sketch === newest ? reply : "overtaken";
}

/** A sketch overtakes all before it, even one that Graphviz is working on. */
export function layOut(sketch: Sketch): Promise<Reply> {
  newest = sketch;
  const underWay = abandon;
  setTimeout(() => abandon === underWay && underWay?.(), PATIENCE_MS);
  const reply = queue.then(() => takeTurn(sketch));
  queue = reply.catch(() => undefined);
  return reply;
}
