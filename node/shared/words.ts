// Single draws, served from a block of words that C++ has drawn ahead.
import { addon } from './addon';
import { Header, Layout } from './block';
import type { Law } from './law';

const live = addon.live;
const mostMapped = 2048;
let lastStamp = 0;

export const newStamp = (): number => ++lastStamp;

export class Words {
  #block: Uint32Array;
  #next: number = Layout.firstWord;
  /** 0 while half of a word is taken, so that a draw of a whole one goes the slow way. */
  #end: number = Layout.firstWord;
  /** Changes whenever the block's words do. They are all in place up to the horizon. */
  #stamp = newStamp();
  #horizon = 0;
  #ahead: number;
  readonly #mostAhead: number;

  /** Each refill draws more words than the last, from `ahead` up to `mostAhead`. */
  protected constructor(block: Uint32Array, ahead: number, mostAhead: number) {
    this.#block = block;
    this.#ahead = ahead;
    this.#mostAhead = mostAhead;
  }

  nextU64(): bigint {
    const at = this.#ready();
    const word = (BigInt(this.#block[2 * at + 1]) << 32n) | BigInt(this.#block[2 * at]);
    this.#pass(at);
    return word;
  }

  float(): number {
    const at = this.#ready();
    const fraction = this.#fraction(at);
    this.#pass(at);
    return fraction;
  }

  below(n: number): number;
  below(n: bigint): bigint;
  below(n: number | bigint): number | bigint {
    if (typeof n === 'number' && n >>> 0 === n && n !== 0) {
      // This is within 2^-20 of word * n / 2^64. So unless it is near a whole number, its whole
      // part is that of the exact product, and the word is not one that C++ rejects.
      const at = this.#ready();
      const scaled = this.#fraction(at) * n;
      const whole = scaled >>> 0;
      const rest = scaled - whole;
      if (rest > 2 ** -19 && rest < 1 - 2 ** -19) {
        this.#pass(at);
        return whole;
      }
    }
    return this.#belowExactly(n);
  }

  #belowExactly<N>(n: N): N {
    return this.inAddon((block) => addon.below(block, n));
  }

  /** The high half of a word, and at the next call its low half: a 32-bit engine's outputs. */
  protected half(): number {
    if (this.#end === 0) {
      this.#end = this.#block[Header.end];
      return this.#block[2 * this.#next - 2];
    }
    const at = this.#ready();
    this.#next = at + 1;
    this.#end = 0;
    return this.#block[2 * at + 1];
  }

  protected drawLaw(law: Law): number {
    const at = this.#next;
    if (law.stamp !== this.#stamp || at >= law.end || at >= this.#end) return this.#drawAfresh(law);
    this.#next = at + 1;
    law.used++;
    return law.values[at - law.start];
  }

  #drawAfresh(law: Law): number {
    const at = live ? 0 : this.#ready();
    const wasWorthIt = 16 * law.used >= law.end - law.start;
    law.reach = wasWorthIt ? Math.min(2 * law.reach, mostMapped) : (law.reach + 1) >> 1;
    law.used = 1;
    law.start = law.end = at;
    if (!live && law.reach > 4) {
      const most = Math.min(law.reach, this.#horizon - at);
      if (law.values.length < most) law.values = new Float64Array(law.reach);
      law.stamp = this.#stamp;
      law.end += addon.mapAhead(this.#handOver(), law.handle!, law.values, most);
      if (law.end > at) {
        this.#next = at + 1;
        return law.values[0];
      }
    }
    return this.inAddon((block) => addon.draw(block, law.handle!));
  }

  /** Lets the addon take words. `use` must run no code of the user's. */
  protected inAddon<Result>(use: (block: Uint32Array) => Result): Result {
    const block = this.#handOver();
    try {
      return use(block);
    } finally {
      this.#next = block[Header.next];
      this.#end = block[Header.end];
    }
  }

  /** Lets the addon move the engine, which empties the block. */
  protected moved<Result>(use: (block: Uint32Array) => Result): Result {
    this.#ahead = Math.min(this.#ahead, 16);
    return this.inAddon(use);
  }

  /** Goes to a run that the addon has prepared. Returns the words left unused in the last. */
  protected enterRun(place: number, words: number, stamp: number, horizon: number): number {
    const block = this.#block;
    const unused = block[Header.end] - this.#next;
    block[Header.run] = place;
    this.#next = place + Layout.states;
    block[Header.end] = this.#end = this.#next + words;
    this.#stamp = stamp;
    this.#horizon = horizon;
    this.#ahead = words;
    return unused;
  }

  #fraction(at: number): number {
    return this.#block[2 * at + 1] * 2 ** -32 + (this.#block[2 * at] >>> 11) * 2 ** -53;
  }

  #pass(at: number): void {
    this.#next = at + 1;
    if (live) this.#block[2 * at] = this.#block[2 * at + 1] = 0;
  }

  #ready(): number {
    if (this.#next >= this.#end) this.#refill();
    return this.#next;
  }

  #handOver(): Uint32Array {
    this.#block[Header.next] = this.#next;
    if (this.#end === 0) {
      addon.dropHalf?.(this.#block);
      this.#next = this.#end = Layout.firstWord;
      this.#ahead = 4;
    }
    return this.#block;
  }

  #refill(): void {
    const old = this.#handOver();
    const count = this.#ahead;
    if (old.length < 2 * (Layout.firstWord + count)) {
      this.#block = new Uint32Array(2 * (Layout.firstWord + count));
      this.#block.set(old);
    }
    this.#ahead = Math.min(4 * count, this.#mostAhead);
    this.#stamp = newStamp();
    this.inAddon((block) => addon.refill(block, count));
    this.#horizon = this.#end;
  }
}
