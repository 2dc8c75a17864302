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

/** An empty block with room for so many words. */
export function newBlock(origin: number, words: number): Int32Array {
  const block = new Int32Array(2 * (Layout.firstWord + words));
  block[Header.next] = block[Header.end] = Layout.firstWord;
  block[Header.origin] = origin;
  block[Header.run] = Layout.firstRun;
  return block;
}
