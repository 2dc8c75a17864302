// Single draws, served from a block of words that C++ has drawn ahead. The hot methods are small
// enough for V8 to inline, and leave all that is rare to others.
import { addon } from './addon';
import { blockMemory, Header, Layout } from './block';
import { Law } from './law';

const live = addon.live;
let lastStamp = 0;

export const newStamp = (): number => ++lastStamp;

const fractionAt = (block: Int32Array, at: number) =>
  (block[(at << 1) | 1] >>> 0) * 2 ** -32 + (block[at << 1] >>> 11) * 2 ** -53;

const pass = (block: Int32Array, at: number) => {
  block[Header.next] = at + 1;
  if (live) block[at << 1] = block[(at << 1) | 1] = 0;
};

export class Words {
  #block: Int32Array;
  /** While half of a word is taken, the block's end is here and its header says that it is empty. */
  #hiddenEnd = 0;
  /** Changes whenever the block's words do. They are all in place up to the horizon. */
  #stamp = newStamp();
  #horizon: number;
  #ahead: number;
  readonly #mostAhead: number;
  readonly #id = newStamp();
  /** A much used source's own copies of the laws that another source is drawing from. */
  #copies: WeakMap<Law, Law> | undefined;

  /** Each refill draws more words than the last, from `ahead` up to `mostAhead`. */
  protected constructor(block: Int32Array, ahead: number, mostAhead: number) {
    this.#block = block;
    this.#horizon = block[Header.end];
    this.#ahead = ahead;
    this.#mostAhead = mostAhead;
  }

  nextU64(): bigint {
    const block = this.#ready();
    const at = block[Header.next];
    const word = (BigInt(block[2 * at + 1] >>> 0) << 32n) | BigInt(block[2 * at] >>> 0);
    pass(block, at);
    return word;
  }

  float(): number {
    let block = this.#block;
    let at = block[Header.next];
    if (at >= block[Header.end]) {
      block = this.#refill();
      at = Layout.firstWord;
    }
    const fraction = fractionAt(block, at);
    pass(block, at);
    return fraction;
  }

  /** What `float` would give next. */
  protected peekFloat(): number {
    const block = this.#ready();
    return fractionAt(block, block[Header.next]);
  }

  /** Takes the word that `peekFloat` read. */
  protected passWord(): void {
    pass(this.#block, this.#block[Header.next]);
  }

  // C++ gives the whole part of word * n / 2^64, and rejects a word only if the rest is below 2^-32.
  // JavaScript estimates that product, and answers only if the estimate is far enough from a whole
  // number to settle both. Any other word is left to C++.

  below(n: number): number;
  below(n: bigint): bigint;
  below(n: number | bigint): number | bigint {
    const block = this.#block;
    const at = block[Header.next];
    if (typeof n === 'number' && (n & 0xffffff) === n && at < block[Header.end]) {
      // From the top 20 or 32 bits. Either product is short by less than n of its units.
      const high = block[(at << 1) | 1];
      if (n < 0x1000) {
        const scaled = Math.imul(high >>> 12, n);
        if (((scaled - 1) & 0xfffff) < 0xfffff - n) {
          pass(block, at);
          return scaled >>> 20;
        }
      } else if ((Math.imul(high, n) - 1) >>> 0 < 0xffffffff - n) {
        pass(block, at);
        return ((high >>> 0) * 2 ** -32 * n) | 0;
      }
    }
    return this.#belowClosely(n);
  }

  #belowClosely(n: number | bigint): number | bigint {
    if (typeof n === 'number' && n >>> 0 === n && n !== 0) {
      // From the top 53 bits, and within 2^-20.
      const scaled = this.peekFloat() * n;
      const whole = scaled >>> 0;
      if (scaled - whole > 2 ** -19 && scaled - whole < 1 - 2 ** -19) {
        this.passWord();
        return whole;
      }
    }
    return addon.below(this.block(), n);
  }

  /** The high half of a word, and at the next call its low half: a 32-bit engine's outputs. */
  protected half(): number {
    let block = this.#block;
    if (this.#hiddenEnd !== 0) {
      block[Header.end] = this.#hiddenEnd;
      this.#hiddenEnd = 0;
      return block[2 * block[Header.next] - 2] >>> 0;
    }
    if (block[Header.next] >= block[Header.end]) block = this.#refill();
    this.#hiddenEnd = block[Header.end];
    block[Header.end] = 0;
    return block[2 * block[Header.next]++ + 1] >>> 0;
  }

  protected drawLaw(law: Law): number {
    if (live) return this.#drawLive(law);
    const block = this.#block;
    const at = block[Header.next];
    if (law.stamp !== this.#stamp || at >= law.end || at >= block[Header.end]) {
      return this.#drawAfresh(law);
    }
    block[Header.next] = at + 1;
    law.used++;
    return law.values[at - law.start];
  }

  #drawAfresh(law: Law): number {
    if (law.user !== this.#id) {
      const copy = this.#copies && law.copyIn(this.#copies, this.#id);
      if (copy) return this.drawLaw(copy);
      law.user = this.#id;
    }
    if (live) return this.#drawLiveAfresh(law);
    const block = this.#ready();
    if (!law.mapAhead(block, this.#stamp, this.#horizon)) return addon.draw(block, law.handle!);
    block[Header.next]++;
    return law.values[0];
  }

  // A live source gives up the words that a law maps, so that no value outlasts its draw or says
  // anything of another. Values that are left when the block is refilled are never used.

  #drawLive(law: Law): number {
    const index = law.used;
    if (law.stamp !== this.#stamp || index >= law.end - law.start) return this.#drawAfresh(law);
    const value = law.values[index];
    law.values[law.used++] = 0;
    return value;
  }

  #drawLiveAfresh(law: Law): number {
    if (this.#mostAhead === 1) return addon.draw(this.#block, law.handle!);
    const block = this.#ready();
    law.values.fill(0, law.used, law.end - law.start);
    // Half of the words at most, so that the laws of one game do not starve each other.
    const middle = (block[Header.next] + block[Header.end]) >> 1;
    if (!law.mapAhead(block, this.#stamp, middle)) return addon.draw(block, law.handle!);
    block.fill(0, 2 * law.start, 2 * law.end);
    block[Header.next] = law.end;
    law.used = 0;
    return this.#drawLive(law);
  }

  /** Wipes the words drawn ahead, and disowns the values made of them. */
  protected dropAhead(): void {
    this.#block.fill(0, 2 * Layout.firstWord);
    this.#block[Header.next] = this.#block[Header.end];
    this.#stamp = newStamp();
  }

  /** The block, for the addon to take words from or to move the engine of. */
  protected block(): Int32Array {
    if (this.#hiddenEnd !== 0) {
      this.#block[Header.end] = this.#hiddenEnd;
      this.#hiddenEnd = 0;
      addon.dropHalf?.(this.#block);
      this.#ahead = 4;
    }
    return this.#block;
  }

  /** The same, for a call that takes few words, which come quicker from the block than singly. */
  protected blockForFew(): Int32Array {
    return this.#mostAhead === 1 ? this.#block : this.#ready();
  }

  /** The same, for a call that drops the words drawn ahead. */
  protected blockToMove(): Int32Array {
    this.#ahead = Math.min(this.#ahead, 16);
    return this.block();
  }

  /** Goes to a run that the addon has prepared. Returns the words left unused in the last. */
  protected enterRun(place: number, words: number, stamp: number, horizon: number): number {
    const block = this.#block;
    const unused = (this.#hiddenEnd || block[Header.end]) - block[Header.next];
    block[Header.run] = place;
    block[Header.next] = place + Layout.states;
    block[Header.end] = place + Layout.states + words;
    this.#hiddenEnd = 0;
    this.#stamp = stamp;
    this.#horizon = horizon;
    this.#ahead = words;
    return unused;
  }

  #ready(): Int32Array {
    return this.#block[Header.next] < this.#block[Header.end] ? this.#block : this.#refill();
  }

  #refill(): Int32Array {
    const old = this.block();
    const count = this.#ahead;
    if (old.length < 2 * (Layout.firstWord + count)) {
      this.#block = blockMemory(count);
      this.#block.set(old);
      if (count >= 1024) this.#copies ??= new WeakMap();
    }
    this.#ahead = Math.min(4 * count, this.#mostAhead);
    this.#stamp = newStamp();
    this.#horizon = Layout.firstWord + count;
    addon.refill(this.#block, count);
    return this.#block;
  }
}
