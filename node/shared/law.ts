// Distributions, which come from the C++ catalog.
import { types } from 'node:util';
import { addon, type CatalogEntry, type Handle } from './addon';
import { Header } from './block';
import type { DistributionParameters } from './parameters';
import type { Distribution } from './source';

const camelCase = (name: string) =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

const catalog = new Map(
  addon.catalog().map((entry, index) => [camelCase(entry.name), { ...entry, index }]),
);

export const distributionNames: readonly string[] = Object.freeze([...catalog.keys()]);

function entryOf(name: string): CatalogEntry & { index: number } {
  const entry = catalog.get(name);
  if (entry) return entry;
  throw new RangeError(
    `there is no distribution '${name}'; choose from ${distributionNames.join(', ')}`,
  );
}

/** A list as the addon takes it, in memory of its own. Anything else is left for the addon to judge. */
export function packed(list: unknown): unknown {
  if (!Array.isArray(list) && !types.isTypedArray(list)) return list;
  const items = list as ArrayLike<unknown>;
  const whole = typeof items[0] === 'bigint';
  const copy = whole ? new BigUint64Array(items.length) : new Float64Array(items.length);
  for (let index = 0; index < copy.length; index++) {
    const item = items[index];
    const fits = whole
      ? typeof item === 'bigint' && item === BigInt.asUintN(64, item)
      : typeof item === 'number';
    if (!fits) {
      throw new TypeError(
        `item ${index} of a list does not fit; give all numbers, or all bigints from 0 to 2^64 - 1`,
      );
    }
    copy[index] = item as never;
  }
  return copy;
}

const noValues = new Float64Array(0);
const mostMapped = addon.live ? 128 : 2048;

/** A distribution in C++, with the values that it would make of some source's next words. */
export class Law {
  values = noValues;
  /** `values` stand for the words from `start` to `end` of the block with this stamp. */
  stamp = 0;
  start = 0;
  end = 0;
  /** How many words to map next, which follows how many of the last were `used`. */
  reach = 1;
  used = 0;

  /** The source that mapped last, or 0. */
  user = 0;
  /** Counts the changes of the distribution behind the handle. */
  protected edition = 0;
  private detours = 0;

  constructor(public handle?: Handle) {}

  /**
   * That source's own copy, so that two sources in turn do not undo each other's mapping. Now and
   * then there is none, and the source takes this law over: the other may have stopped.
   */
  copyIn(copies: WeakMap<Law, Law>, source: number): Law | undefined {
    if (this.user === 0 || (++this.detours & 4095) === 0) return undefined;
    let copy = copies.get(this);
    if (copy?.edition !== this.edition) {
      copies.set(this, (copy = new Law(this.handle)));
      copy.user = source;
      copy.edition = this.edition;
    }
    return copy;
  }

  /** Maps the block's next words, short of the place `limit`. False if the caller must draw singly. */
  mapAhead(block: Int32Array, stamp: number, limit: number): boolean {
    const wasWorthIt = 16 * this.used >= this.end - this.start;
    this.reach = wasWorthIt ? Math.min(2 * this.reach, mostMapped) : (this.reach + 1) >> 1;
    this.used = 1;
    this.start = this.end = block[Header.next];
    if (this.reach <= 4) return false;
    const most = Math.min(this.reach, limit - this.start);
    if (this.values.length < most) this.values = new Float64Array(this.reach);
    this.stamp = stamp;
    this.end += addon.mapAhead(block, this.handle!, this.values, most);
    if (this.end === this.start) this.values.fill(0, 0, most);
    return this.end > this.start;
  }
}

/** How often a method's parameters must repeat before its law is worth keeping. */
const repeatsToKeep = 3;

/** The distribution behind one method of a source, while its parameters stay the same. */
export class MethodLaw extends Law {
  readonly entry: number;
  private a: unknown = NaN;
  private b: unknown;
  private c: unknown;
  private d: unknown;
  private repeats = 0;

  constructor(name: keyof DistributionParameters) {
    super();
    this.entry = entryOf(name).index;
  }

  /** Whether this is now the law of those parameters. */
  serves(a: unknown, b: unknown, c: unknown, d: unknown): boolean {
    if (a === this.a && b === this.b && c === this.c && d === this.d) {
      return this.repeats === repeatsToKeep || this.repeat();
    }
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.repeats = 0;
    return false;
  }

  private repeat(): boolean {
    if (this.repeats === repeatsToKeep - 1) {
      const { entry, a, b, c, d } = this;
      if (this.handle) addon.changeLaw(this.handle, entry, a, b, c, d);
      else this.handle = addon.makeLaw(entry, a, b, c, d);
      this.edition++;
      this.stamp = this.user = 0;
      this.reach = 1;
    }
    return ++this.repeats === repeatsToKeep;
  }
}

class Prepared implements Distribution {
  readonly parameters: readonly unknown[];
  readonly #law: Law;

  constructor(
    readonly name: string,
    parameters: readonly unknown[],
  ) {
    const entry = entryOf(name);
    if (parameters.length > entry.parameters.length) {
      throw new TypeError(`too many parameters; the form is: ${entry.usage}`);
    }
    this.parameters = Object.freeze(parameters.map(packed));
    this.#law = new Law(addon.makeLaw(entry.index, ...this.parameters));
    Object.freeze(this);
  }

  static lawOf(this: void, given: Distribution): Law {
    return (given instanceof Prepared ? given : adopted(given)).#law;
  }
}

/** This package's twins of the other package's distributions. */
const twins = new WeakMap<Distribution, Prepared>();

function adopted(given: Distribution): Prepared {
  let twin = twins.get(given);
  if (twin) return twin;
  if (typeof given?.name !== 'string' || !Array.isArray(given.parameters)) {
    throw new TypeError("a distribution is needed, such as distribution('normal', 0, 1)");
  }
  twins.set(given, (twin = new Prepared(given.name, given.parameters)));
  return twin;
}

export const lawOf = Prepared.lawOf;

/** Checks the parameters and builds any table, once. Keep the result and pass it to `draw` or `fill`. */
export function distribution<Name extends keyof DistributionParameters>(
  name: Name,
  ...parameters: DistributionParameters[Name]
): Distribution {
  return new Prepared(name, parameters);
}
