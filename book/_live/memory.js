// A snapshot as it is kept: without the empty blocks of Python's memory, which are a third of it.
// They are stack and heap that were never used, so they are empty in a new Pyodide too.
const BLOCK = 1 << 18;
const WASM_PAGE = 1 << 16;

/**
 * @param {Uint8Array<ArrayBuffer>} snapshot Pyodide's own: a heading, and then the memory.
 * @param {number} size Of that memory.
 */
export function packSnapshot(snapshot, size) {
  const [heading, memory] = [snapshot.subarray(0, -size), snapshot.subarray(-size)];
  /** @param {number} start */
  const block = (start) => memory.subarray(start, start + BLOCK);
  const starts = Array.from({ length: Math.floor(size / BLOCK) + 1 }, (_, place) => place * BLOCK);
  const used = starts.filter((start) => block(start).some(Boolean));
  return new Blob([new Uint32Array([size, heading.length, used.length, ...used]), heading, ...used.map(block)]);
}

/** @param {ArrayBuffer} packed */
export function unpackSnapshot(packed) {
  const [size, headingSize, count] = new Uint32Array(packed, 0, 3);
  const used = new Uint32Array(packed, 12, count);
  const rest = new Uint8Array(packed, 12 + used.byteLength);
  const blocks = rest.subarray(headingSize);
  return {
    /** Pyodide takes it for a snapshot of no memory. */
    heading: rest.subarray(0, headingSize),
    /** @param {WebAssembly.Memory} memory */
    makeRoom: (memory) => memory.grow((size - memory.buffer.byteLength) / WASM_PAGE),
    /** @param {Uint8Array} memory */
    fill(memory) {
      for (const [place, start] of used.entries()) memory.set(blocks.subarray(place * BLOCK, (place + 1) * BLOCK), start);
    },
  };
}
