// The layout of a source's memory, as native/block.hpp defines it.

/** The header's fields, as indices of the Int32Array. */
export const enum Header {
  next = 0,
  end = 1,
  origin = 2,
  run = 3,
  fetchedLow = 4,
  fetchedHigh = 5,
}

/** In words of 64 bits. */
export const enum Layout {
  firstRun = 3,
  states = 10,
  firstWord = firstRun + states,
  /** The most words that a source draws ahead. */
  mostWords = 3968,
}

const slabBytes = 8192;
let slab = new ArrayBuffer(0);
let slabUsed = slabBytes;

/** Room for so many words. Small blocks share a buffer, which costs more to make than to fill. */
export function blockMemory(words: number): Int32Array {
  const bytes = 8 * (Layout.firstWord + words);
  if (bytes > slabBytes / 8) return new Int32Array(bytes / 4);
  if (slabUsed + bytes > slabBytes) {
    slab = new ArrayBuffer(slabBytes);
    slabUsed = 0;
  }
  slabUsed += bytes;
  return new Int32Array(slab, slabUsed - bytes, bytes >> 2);
}

/** An empty block with room for so many words. */
export function newBlock(origin: number, words: number): Int32Array {
  const block = blockMemory(words);
  block[Header.next] = block[Header.end] = Layout.firstWord;
  block[Header.origin] = origin;
  block[Header.run] = Layout.firstRun;
  return block;
}
