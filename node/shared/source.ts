// The types that both packages share. They are structural, so either package's will do for both.

/** Numbers, or bigints for picks that are exact by rejection. */
export type Weights = readonly number[] | Float64Array | readonly bigint[] | BigUint64Array;
export type Reals = readonly number[] | Float64Array;

/** The distributions that a source draws from by a method. A whole number past 2^53 is rounded. */
export interface ScalarDraws {
  /** From `low` up to but not including `high`. */
  uniform(low?: number, high?: number): number;
  normal(mean?: number, sd?: number): number;
  exponential(rate?: number): number;
  /** `m` and `s` are the mean and the deviation of the logarithm. */
  lognormal(m?: number, s?: number): number;
  gamma(shape: number, scale?: number): number;
  beta(a: number, b: number): number;
  chiSquared(degrees: number): number;
  studentT(degrees: number): number;
  fisherF(m: number, n: number): number;
  cauchy(location?: number, scale?: number): number;
  laplace(location?: number, scale?: number): number;
  logistic(location?: number, scale?: number): number;
  extremeValue(location?: number, scale?: number): number;
  weibull(shape: number, scale?: number): number;
  pareto(shape: number, scale?: number): number;
  triangular(low: number, mode: number, high: number): number;
  truncatedNormal(mean: number, sd: number, low: number, high?: number): number;
  poisson(mean?: number): number;
  binomial(n?: number, p?: number): number;
  /** The failures before a success. */
  geometric(p?: number): number;
  negativeBinomial(k?: number, p?: number): number;
  hypergeometric(population: number, marked: number, draws: number): number;
  zipf(n: number, s?: number): number;
}

/** The parameters of every distribution, by its name. */
export type DistributionParameters = {
  [Name in keyof ScalarDraws]: Parameters<ScalarDraws[Name]>;
} & {
  int: [low: number | bigint, high: number | bigint];
  bernoulli: [p?: number];
  /** An index, by an alias table. */
  discrete: [weights: Weights];
  /** An index, by running sums. */
  cumulative: [weights: Reals];
  piecewiseConstant: [bounds: Reals, weights: Reals];
  piecewiseLinear: [bounds: Reals, weights: Reals];
  dirichlet: [alphas: Reals];
  multivariateNormal: [means: Reals, covariances: Reals];
  uniformOnSphere: [dimension?: number];
  multinomial: [n: number, weights: Reals];
};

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
