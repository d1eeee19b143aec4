// Joins the lanes that crates/xtask/src/lanes.rs has dealt a WebAssembly module into.

/** One of the five parts, read from its start. */
interface Part {
  at: number;
  end: number;
}

export function joinLanes(dealt: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(dealt);
  let read = 0;
  const nextPart = (): Part => {
    const at = read + 4;
    read = at + new DataView(dealt).getUint32(read, true);
    return { at, end: read };
  };
  const parts = [nextPart(), nextPart(), nextPart(), nextPart(), nextPart()] as const;
  const [before, instructions, locals, offsets, after] = parts;

  const module = new Uint8Array(bytes.length - 4 * parts.length);
  let written = 0;
  const copyAll = ({ at, end }: Part): void => {
    module.set(bytes.subarray(at, end), written);
    written += end - at;
  };
  const copyByte = (part: Part): number => {
    const byte = bytes[part.at++] ?? 0;
    module[written++] = byte;
    return byte;
  };
  const copyNumber = (part: Part): void => {
    while (part.at < part.end && copyByte(part) >= 0x80);
  };

  copyAll(before);
  while (instructions.at < instructions.end) {
    const opcode = copyByte(instructions);
    if (opcode >= 0x20 && opcode <= 0x22) {
      copyNumber(locals);
    } else if (opcode >= 0x28 && opcode <= 0x3e) {
      copyNumber(instructions);
      copyNumber(offsets);
    } else if (opcode === 0x0c || opcode === 0x0d || opcode === 0x10 || opcode === 0x41 || opcode === 0x42) {
      copyNumber(instructions);
    }
  }
  copyAll(after);
  return module;
}
