// A method for each distribution of one number. The defaults are the catalog's.
import { MethodLaw } from './law';
import type { ScalarDraws } from './source';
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
  uniform(low?: number, high?: number): number {
    return this.drawLaw(uniform.of(low, high));
  }
  normal(mean?: number, sd?: number): number {
    return this.drawLaw(normal.of(mean, sd));
  }
  exponential(rate?: number): number {
    return this.drawLaw(exponential.of(rate));
  }
  lognormal(m?: number, s?: number): number {
    return this.drawLaw(lognormal.of(m, s));
  }
  gamma(shape: number, scale?: number): number {
    return this.drawLaw(gamma.of(shape, scale));
  }
  beta(a: number, b: number): number {
    return this.drawLaw(beta.of(a, b));
  }
  chiSquared(degrees: number): number {
    return this.drawLaw(chiSquared.of(degrees));
  }
  studentT(degrees: number): number {
    return this.drawLaw(studentT.of(degrees));
  }
  fisherF(m: number, n: number): number {
    return this.drawLaw(fisherF.of(m, n));
  }
  cauchy(location?: number, scale?: number): number {
    return this.drawLaw(cauchy.of(location, scale));
  }
  laplace(location?: number, scale?: number): number {
    return this.drawLaw(laplace.of(location, scale));
  }
  logistic(location?: number, scale?: number): number {
    return this.drawLaw(logistic.of(location, scale));
  }
  extremeValue(location?: number, scale?: number): number {
    return this.drawLaw(extremeValue.of(location, scale));
  }
  weibull(shape: number, scale?: number): number {
    return this.drawLaw(weibull.of(shape, scale));
  }
  pareto(shape: number, scale?: number): number {
    return this.drawLaw(pareto.of(shape, scale));
  }
  triangular(low: number, mode: number, high: number): number {
    return this.drawLaw(triangular.of(low, mode, high));
  }
  truncatedNormal(mean: number, sd: number, low: number, high?: number): number {
    return this.drawLaw(truncatedNormal.of(mean, sd, low, high));
  }
  poisson(mean?: number): number {
    return this.drawLaw(poisson.of(mean));
  }
  binomial(n?: number, p?: number): number {
    return this.drawLaw(binomial.of(n, p));
  }
  geometric(p?: number): number {
    return this.drawLaw(geometric.of(p));
  }
  negativeBinomial(k?: number, p?: number): number {
    return this.drawLaw(negativeBinomial.of(k, p));
  }
  hypergeometric(population: number, marked: number, draws: number): number {
    return this.drawLaw(hypergeometric.of(population, marked, draws));
  }
  zipf(n: number, s?: number): number {
    return this.drawLaw(zipf.of(n, s));
  }
}
