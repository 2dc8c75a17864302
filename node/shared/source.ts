// The types that both packages share. They are structural, so either package's will do for both.
import type { Reals, ScalarDraws, Weights } from './parameters';

/** What `distribution` returns. It never changes, and serves any source of either package. */
export interface Distribution {
  readonly name: string;
  readonly parameters: readonly unknown[];
}

export type FillArray =
  Float64Array | BigInt64Array | Int32Array | Uint32Array | Uint16Array | Uint8Array;

/** Weights that may change between picks, which draw from the source that made them. */
export interface ChangingWeights {
  readonly total: number;
  /** The index after the last adds a weight. */
  set(index: number, weight: number): void;
  pick(): number;
  /** Picks an index and sets its weight to zero. */
  take(): number;
}

/** Draws, seeded or live. The same words give the values that they give in C++. */
export interface Source extends ScalarDraws {
  nextU64(): bigint;
  /** A multiple of 2^-53 in [0, 1). */
  float(): number;
  /** A whole number in [0, n), without bias. */
  below(n: number): number;
  below(n: bigint): bigint;
  /** A whole number from `low` to `high`, both included. */
  int(low: number, high: number): number;
  bernoulli(p?: number): boolean;
  draw(distribution: Distribution): number;
  drawVector(distribution: Distribution): Float64Array;
  /** The values of a loop of `nextU64`, `float` or `draw`. */
  fill<Out extends BigUint64Array | Float64Array>(out: Out): Out;
  fill<Out extends FillArray>(out: Out, distribution: Distribution): Out;
  /** In place. */
  shuffle<Items extends unknown[] | (ArrayBufferView & ArrayLike<unknown>)>(items: Items): Items;
  pick<Item>(items: ArrayLike<Item>): Item;
  /** `k` items without replacement, in the order drawn. */
  sample<Item>(items: ArrayLike<Item>, k: number): Item[];
  /** Up to `k` items of a stream of unknown length, in random order. */
  reservoir<Item>(items: Iterable<Item>, k: number): Item[];
  sampleIndices(n: number, k: number): number[];
  /** `k` different indices, each in proportion to its weight among those left. */
  sampleWeighted(weights: Weights, k: number): number[];
  changingWeights(weights: Reals): ChangingWeights;
}
