// Asks Graphviz for a layout. It runs in a worker, loaded on first use, so a large graph never holds up typing.

import { assetUrl } from "./assets";
import type { Layout, Sketch } from "./shapes";

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();
let newest: Sketch | undefined;

function ask(sketch: Sketch): Promise<Layout> {
  worker ??= new Worker(assetUrl("graphviz.js"));
  const asked = worker;
  return new Promise((resolve, reject) => {
    asked.onmessage = (event: MessageEvent<Layout>): void => resolve(event.data);
    asked.onerror = (event: ErrorEvent): void => {
      event.preventDefault();
      asked.terminate();
      worker = undefined;
      reject(new Error(event.message));
    };
    asked.postMessage(sketch);
  });
}

/** Gives nothing for a sketch that a newer one overtook while it waited. */
export function layOut(sketch: Sketch): Promise<Layout | undefined> {
  newest = sketch;
  const answer = queue.then(() => (sketch === newest ? ask(sketch) : undefined));
  queue = answer.catch(() => undefined);
  return answer;
}
