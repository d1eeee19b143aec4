// Loads the WebAssembly, which comes as `NAME.wasm.xz`: dealt into lanes, and compressed with xz. Static servers offer
// gzip at best, and that is far larger.

import { XzReadableStream } from "xz-decompress";
import { assetUrl, loadAsset } from "./assets";
import { joinLanes } from "./lanes";

const modules = new Map<string, Promise<WebAssembly.Module>>();

async function unpack(bytes: ArrayBuffer): Promise<WebAssembly.Module> {
  // The decoder serves one stream at a time, so it must not wait for the network.
  const packed = new Response(bytes).body as ReadableStream<Uint8Array>;
  return WebAssembly.compile(joinLanes(await new Response(new XzReadableStream(packed)).arrayBuffer()));
}

/** Compiles a module once, however many workers run it. After a failure, the next call tries again. */
export function compile(name: string): Promise<WebAssembly.Module> {
  let module = modules.get(name);
  if (!module) {
    module = loadAsset(`${name}.wasm.xz`, unpack);
    modules.set(name, module);
    module.catch(() => modules.delete(name));
  }
  return module;
}

/** Completes a running module, which exports `first`, with the functions of its second file. */
export async function loadRest(name: string, first: WebAssembly.Exports): Promise<void> {
  await WebAssembly.instantiate(await compile(`${name}-rest`), { first });
}

/** Starts a worker that runs the module `name`. A failure to load it is the worker's `error` event. */
export function startWorker(name: string): Worker {
  const worker = new Worker(assetUrl(`${name}.js`));
  compile(name)
    .then((module) => worker.postMessage(module))
    .catch(() => worker.dispatchEvent(new Event("error")));
  return worker;
}
