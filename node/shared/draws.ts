// The whole of a source, for a package to give an origin.
import { addon } from './addon';
import { distribution, lawOf, MethodLaw, packed } from './law';
import type { Reals, Weights } from './parameters';
import { Scalars } from './scalars';
import type { ChangingWeights, Distribution, FillArray, Source } from './source';

const wideInt = new MethodLaw('int');
const standardNormal = lawOf(distribution('normal'));
const standardExponential = lawOf(distribution('exponential'));

/** Far from overflow and underflow, where C++ takes more care than the plain formulas below. */
const isSafeTerm = (x: number) => typeof x === 'number' && Math.abs(x) < 1e200;
const isSafeScale = (x: number) => typeof x === 'number' && x > 1e-200 && x < 1e200;

/** The error for arguments that should have been certain numbers. */
const refusal = (message: string, ...given: unknown[]) =>
  new (given.every((each) => typeof each === 'number') ? RangeError : TypeError)(message);

function lengthOf(items: ArrayLike<unknown>, method: string): number {
  const length = items?.length;
  if (Number.isSafeInteger(length)) return length;
  throw new TypeError(`${method}: the items must be an array`);
}

/** V8 keeps a longer array as a dictionary, and ends the process when that grows too large. */
const mostShuffled = 2 ** 27;

function checkSampleSize(k: number, method: string): void {
  if (Number.isInteger(k) && k >= 0 && k <= 2 ** 24) return;
  throw refusal(`${method}: k must be a whole number from 0 to 16777216`, k);
}

const fewIndices = new Float64Array(256);

/** The `k` indices that the addon writes. */
function indicesBy(k: number, write: (out: Float64Array) => void): number[] {
  checkSampleSize(k, 'sample');
  const out = k <= fewIndices.length ? fewIndices : new Float64Array(k);
  write(out);
  const indices = new Array<number>(k);
  for (let place = 0; place < k; place++) {
    indices[place] = out[place];
    out[place] = 0;
  }
  return indices;
}

export class Draws extends Scalars implements Source {
  // These three shift and scale a standard value as C++ does, so new parameters cost nothing.

  override uniform(low = 0, high = 1): number {
    if (isSafeTerm(low) && isSafeTerm(high) && low < high) {
      const value = low + (high - low) * this.peekFloat();
      if (value < high) {
        this.passWord();
        return value;
      }
    }
    return super.uniform(low, high);
  }
  override normal(mean = 0, sd = 1): number {
    if (isSafeTerm(mean) && isSafeScale(sd)) return mean + sd * this.drawLaw(standardNormal);
    return super.normal(mean, sd);
  }
  override exponential(rate = 1): number {
    if (isSafeScale(rate)) return (1 / rate) * this.drawLaw(standardExponential);
    return super.exponential(rate);
  }

  int(low: number, high: number): number {
    if (!Number.isSafeInteger(low) || !Number.isSafeInteger(high) || low > high) {
      throw refusal(
        'int: low and high must be safe integers, and low must not exceed high',
        low,
        high,
      );
    }
    const count = high - low + 1;
    return count < 2 ** 53 ? low + this.below(count) : this.drawBy(wideInt, low, high);
  }

  bernoulli(p = 0.5): boolean {
    if (typeof p === 'number' && p >= 0 && p <= 1) return this.float() < p;
    throw refusal('bernoulli: p must be a number from 0 to 1', p);
  }

  draw(distribution: Distribution): number {
    return this.drawLaw(lawOf(distribution));
  }

  drawVector(distribution: Distribution): Float64Array {
    return this.fill(new Float64Array(addon.lawWidth(lawOf(distribution).handle!)), distribution);
  }

  fill<Out extends BigUint64Array | Float64Array>(out: Out): Out;
  fill<Out extends FillArray>(out: Out, distribution: Distribution): Out;
  fill<Out>(out: Out, distribution?: Distribution): Out {
    const law = distribution === undefined ? undefined : lawOf(distribution).handle;
    const block = (out as FillArray)?.length < 256 ? this.blockForFew() : this.block();
    if (law) addon.fill(block, out, law);
    else addon.fillPlain(block, out);
    return out;
  }

  shuffle<Items extends unknown[] | (ArrayBufferView & ArrayLike<unknown>)>(items: Items): Items {
    if (ArrayBuffer.isView(items)) {
      addon.shuffle(this.block(), items);
      return items;
    }
    if (!Array.isArray(items)) throw new TypeError('shuffle: the items must be an array');
    const list: unknown[] = items;
    if (list.length > mostShuffled) {
      throw new RangeError(`shuffle: more than ${mostShuffled} items need a typed array`);
    }
    for (let last = list.length - 1; last > 0; last--) {
      const place = this.below(last + 1);
      const item = list[last];
      list[last] = list[place];
      list[place] = item;
    }
    return items;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    const length = lengthOf(items, 'pick');
    if (length === 0) throw new RangeError('pick: there are no items');
    return items[this.below(length)];
  }

  sample<Item>(items: ArrayLike<Item>, k: number): Item[] {
    return this.sampleIndices(lengthOf(items, 'sample'), k).map((index) => items[index]);
  }

  reservoir<Item>(items: Iterable<Item>, k: number): Item[] {
    checkSampleSize(k, 'reservoir');
    const kept: Item[] = [];
    let seen = 0;
    for (const item of items) {
      const place = this.below(++seen);
      if (seen <= k) kept.push(kept[place]);
      if (place < k) kept[place] = item;
    }
    return kept;
  }

  sampleIndices(n: number, k: number): number[] {
    return indicesBy(k, (out) => addon.sampleIndices(this.blockForFew(), n, k, out));
  }

  sampleWeighted(weights: Weights, k: number): number[] {
    const list = packed(weights);
    return indicesBy(k, (out) => addon.sampleWeighted(this.blockForFew(), list, k, out));
  }

  changingWeights(weights: Reals): ChangingWeights {
    const handle = addon.makeWeights(packed(weights));
    const pick = () => addon.pickWeight(this.blockForFew(), handle);
    return {
      get total() {
        return addon.totalWeight(handle);
      },
      set: (index, weight) => addon.setWeight(handle, index, weight),
      pick,
      take() {
        const index = pick();
        addon.setWeight(handle, index, 0);
        return index;
      },
    };
  }
}
