// Written from the catalog by `node/check generate`.

import { addon } from './addon';
import { MethodLaw } from './law';
import type { ScalarDraws } from './parameters';
import { Words } from './words';

const uniform = new MethodLaw('uniform');
const normal = new MethodLaw('normal');
const exponential = new MethodLaw('exponential');
const lognormal = new MethodLaw('lognormal');
const gamma = new MethodLaw('gamma');
const beta = new MethodLaw('beta');
const chiSquared = new MethodLaw('chiSquared');
const studentT = new MethodLaw('studentT');
const fisherF = new MethodLaw('fisherF');
const cauchy = new MethodLaw('cauchy');
const laplace = new MethodLaw('laplace');
const logistic = new MethodLaw('logistic');
const extremeValue = new MethodLaw('extremeValue');
const weibull = new MethodLaw('weibull');
const pareto = new MethodLaw('pareto');
const triangular = new MethodLaw('triangular');
const truncatedNormal = new MethodLaw('truncatedNormal');
const poisson = new MethodLaw('poisson');
const binomial = new MethodLaw('binomial');
const geometric = new MethodLaw('geometric');
const negativeBinomial = new MethodLaw('negativeBinomial');
const hypergeometric = new MethodLaw('hypergeometric');
const zipf = new MethodLaw('zipf');

export class Scalars extends Words implements ScalarDraws {
  protected drawBy(law: MethodLaw, a: unknown, b?: unknown, c?: unknown, d?: unknown): number {
    if (law.serves(a, b, c, d)) return this.drawLaw(law);
    return addon.drawOnce(this.blockForFew(), law.entry, a, b, c, d);
  }

  uniform(low?: number, high?: number): number {
    return this.drawBy(uniform, low, high);
  }
  normal(mean?: number, sd?: number): number {
    return this.drawBy(normal, mean, sd);
  }
  exponential(rate?: number): number {
    return this.drawBy(exponential, rate);
  }
  lognormal(m?: number, s?: number): number {
    return this.drawBy(lognormal, m, s);
  }
  gamma(shape: number, scale?: number): number {
    return this.drawBy(gamma, shape, scale);
  }
  beta(a: number, b: number): number {
    return this.drawBy(beta, a, b);
  }
  chiSquared(degrees: number): number {
    return this.drawBy(chiSquared, degrees);
  }
  studentT(degrees: number): number {
    return this.drawBy(studentT, degrees);
  }
  fisherF(m: number, n: number): number {
    return this.drawBy(fisherF, m, n);
  }
  cauchy(location?: number, scale?: number): number {
    return this.drawBy(cauchy, location, scale);
  }
  laplace(location?: number, scale?: number): number {
    return this.drawBy(laplace, location, scale);
  }
  logistic(location?: number, scale?: number): number {
    return this.drawBy(logistic, location, scale);
  }
  extremeValue(location?: number, scale?: number): number {
    return this.drawBy(extremeValue, location, scale);
  }
  weibull(shape: number, scale?: number): number {
    return this.drawBy(weibull, shape, scale);
  }
  pareto(shape: number, scale?: number): number {
    return this.drawBy(pareto, shape, scale);
  }
  triangular(low: number, mode: number, high: number): number {
    return this.drawBy(triangular, low, mode, high);
  }
  truncatedNormal(mean: number, sd: number, low: number, high?: number): number {
    return this.drawBy(truncatedNormal, mean, sd, low, high);
  }
  poisson(mean?: number): number {
    return this.drawBy(poisson, mean);
  }
  binomial(n?: number, p?: number): number {
    return this.drawBy(binomial, n, p);
  }
  geometric(p?: number): number {
    return this.drawBy(geometric, p);
  }
  negativeBinomial(k?: number, p?: number): number {
    return this.drawBy(negativeBinomial, k, p);
  }
  hypergeometric(population: number, marked: number, draws: number): number {
    return this.drawBy(hypergeometric, population, marked, draws);
  }
  zipf(n: number, s?: number): number {
    return this.drawBy(zipf, n, s);
  }
}
