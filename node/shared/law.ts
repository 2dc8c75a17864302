// Distributions, which come from the C++ catalog.
import { addon, type CatalogEntry, type Handle } from './addon';
import type { Distribution, DistributionParameters } from './source';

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
  if (!Array.isArray(list) && !ArrayBuffer.isView(list)) return list;
  const items = Array.from(list as ArrayLike<unknown>);
  const isWord = (item: unknown) => typeof item === 'bigint' && item === BigInt.asUintN(64, item);
  if (items.length > 0 && items.every(isWord)) return BigUint64Array.from(items as bigint[]);
  const bad = items.findIndex((item) => typeof item !== 'number');
  if (bad < 0) return Float64Array.from(items as number[]);
  throw new TypeError(
    `item ${bad} of a list is no number; give all numbers, or all bigints from 0 to 2^64 - 1`,
  );
}

const noValues = new Float64Array(0);

/** A distribution in C++, with the values that it would make of some source's next words. */
export class Law {
  handle: Handle | undefined;
  values = noValues;
  /** `values` stand for the words from `start` to `end` of the block with this stamp. */
  stamp = 0;
  start = 0;
  end = 0;
  /** How many words to map next, which follows how many of the last were `used`. */
  reach = 1;
  used = 0;
}

/** The distribution behind one method of a source, with the parameters of its last call. */
export class MethodLaw extends Law {
  private a: unknown = NaN;
  private b: unknown;
  private c: unknown;
  private d: unknown;

  constructor(private readonly name: keyof DistributionParameters) {
    super();
  }

  of(a: unknown, b?: unknown, c?: unknown, d?: unknown): this {
    if (a !== this.a || b !== this.b || c !== this.c || d !== this.d) this.change(a, b, c, d);
    return this;
  }

  private change(a: unknown, b: unknown, c: unknown, d: unknown): void {
    const { index } = entryOf(this.name);
    if (this.handle) addon.changeLaw(this.handle, index, a, b, c, d);
    else this.handle = addon.makeLaw(index, a, b, c, d);
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.stamp = this.used = 0;
    this.reach = 1;
  }
}

class Prepared implements Distribution {
  readonly parameters: readonly unknown[];
  readonly #law = new Law();

  constructor(
    readonly name: string,
    parameters: readonly unknown[],
  ) {
    const entry = entryOf(name);
    if (parameters.length > entry.parameters) {
      throw new TypeError(`too many parameters; the form is: ${entry.usage}`);
    }
    this.parameters = Object.freeze(parameters.map(packed));
    this.#law.handle = addon.makeLaw(entry.index, ...this.parameters);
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
