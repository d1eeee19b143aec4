// Has the decoder's worker read a file. It is loaded on first use, and ends with its answer.

import { startWorker } from "./wasm";

/** Reads `bytes` in the `chosen` encoding, or else in the likeliest. */
export function decodeText(bytes: Uint8Array, chosen: string | undefined): Promise<[text: string, encoding: string]> {
  // The caller's bytes are a view of its whole memory, good only until it goes on.
  const request = [bytes.slice(), chosen];
  const worker = startWorker("decoder");
  return new Promise<[string, string]>((resolve, reject) => {
    worker.onerror = reject;
    // Its first message, which is empty, says that it is ready.
    worker.onmessage = ({ data }: MessageEvent<[string, string] | null>): void =>
      data ? resolve(data) : worker.postMessage(request);
  }).finally(() => worker.terminate());
}
