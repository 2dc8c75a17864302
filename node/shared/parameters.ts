// Written from the catalog by `node/check generate`.

/** Numbers, or bigints for picks that are exact by rejection. */
export type Weights = readonly number[] | Float64Array | readonly bigint[] | BigUint64Array;
export type Reals = readonly number[] | Float64Array;

/** The distributions that a source draws from by a method. A whole number past 2^53 is rounded. */
export interface ScalarDraws {
  /** A uniform number from `low` up to but not including `high`. */
  uniform(low?: number, high?: number): number;
  /** The normal (Gaussian) distribution. */
  normal(mean?: number, sd?: number): number;
  /** The exponential distribution with the mean 1 / `rate`. */
  exponential(rate?: number): number;
  /** e to the power of a normal value with the mean `m` and the deviation `s`. */
  lognormal(m?: number, s?: number): number;
  /** The gamma distribution with the mean `shape` * `scale`. */
  gamma(shape: number, scale?: number): number;
  /** The beta distribution with the mean `a` / (`a` + `b`). */
  beta(a: number, b: number): number;
  /** The chi-squared distribution. */
  chiSquared(degrees: number): number;
  /** Student's t distribution. */
  studentT(degrees: number): number;
  /** Fisher's F distribution, with `m` degrees of freedom over `n`. */
  fisherF(m: number, n: number): number;
  /** The Cauchy distribution. */
  cauchy(location?: number, scale?: number): number;
  /** The Laplace (double exponential) distribution. */
  laplace(location?: number, scale?: number): number;
  /** The logistic distribution. */
  logistic(location?: number, scale?: number): number;
  /** Gumbel's distribution of maxima. */
  extremeValue(location?: number, scale?: number): number;
  /** The Weibull distribution. */
  weibull(shape: number, scale?: number): number;
  /** Above x with the probability (`scale` / x)^`shape`. */
  pareto(shape: number, scale?: number): number;
  /** The triangular distribution. */
  triangular(low: number, mode: number, high: number): number;
  /** A normal value, given that it is from `low` to `high`; -1e308 is no bound. */
  truncatedNormal(mean: number, sd: number, low: number, high?: number): number;
  /** The number of events that come at random, `mean` of them on average. */
  poisson(mean?: number): number;
  /** The number of successes in `n` trials, each with the chance `p`. */
  binomial(n?: number, p?: number): number;
  /** The number of failures, from 0, before a success with the chance `p`. */
  geometric(p?: number): number;
  /** The number of failures before `k` successes, each with the chance `p`. */
  negativeBinomial(k?: number, p?: number): number;
  /** The number of marked items among `draws` taken without replacement. */
  hypergeometric(population: number, marked: number, draws: number): number;
  /** A rank from 1 to `n`, in proportion to 1 / rank^`s`. */
  zipf(n: number, s?: number): number;
}

/** The parameters of every distribution, by its name. */
export type DistributionParameters = {
  [Name in keyof ScalarDraws]: Parameters<ScalarDraws[Name]>;
} & {
  /** A uniform whole number from `low` to `high`, both included. */
  int: [low: number | bigint, high: number | bigint];
  /** 1 with probability `p`, else 0. */
  bernoulli: [p?: number];
  /** An index from 0, in proportion to its weight, by an alias table. */
  discrete: [weights: Weights];
  /** An index from 0, in proportion to its weight, by running sums. */
  cumulative: [weights: Reals];
  /** Uniform between bounds, with a weight for each interval. */
  piecewiseConstant: [bounds: Reals, weights: Reals];
  /** A density of straight lines, with a weight at each bound. */
  piecewiseLinear: [bounds: Reals, weights: Reals];
  /** How many of `n` trials fall in each category, in proportion to its weight. */
  multinomial: [n: number, weights: Reals];
  /** Shares that add up to 1, with means in proportion to the alphas. */
  dirichlet: [alphas: Reals];
  /** Correlated normal values; the covariances go row by row. */
  multivariateNormal: [means: Reals, covariances: Reals];
  /** A vector of length 1 in a uniform direction. */
  uniformOnSphere: [dimension?: number];
};
