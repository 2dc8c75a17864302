import { Layout, newBlock } from '../../shared/block';
import { Draws } from '../../shared/draws';
import { checkOptions } from '../../shared/options';
import { native, type Whole } from './native';

/** `rng` is xoshiro256** whose saved state also holds its seed. */
export type EngineName =
  'rng' | 'xoshiro256ss' | 'xoshiro256pp' | 'splitmix64' | 'pcg32' | 'pcg64' | 'mulberry32';

export interface RngOptions {
  engine?: EngineName;
  /** For pcg32 and pcg64. */
  stream?: Whole;
}

const engines = native.engines();
export const engineNames = Object.freeze(engines.map(({ name }) => name as EngineName));

export function originOf(engine: string = 'rng'): number {
  const origin = engineNames.indexOf(engine as EngineName);
  return origin >= 0 ? origin : engineNames.indexOf(native.engineName(engine) as EngineName);
}

const firstAhead = 16;

/** What the constructor takes from this package in place of a seed. */
export class Placed {
  constructor(
    readonly origin: number,
    readonly seed?: bigint | (() => bigint),
    readonly block = newBlock(origin, firstAhead),
  ) {}
}

/** Seeded, reproducible draws, with the values and positions of the C++ engines. Not for live games. */
export class Rng extends Draws {
  readonly #origin: number;
  readonly #narrow: boolean;
  readonly #seed: bigint | (() => bigint) | undefined;

  /** The seed is a bigint or a safe integer, from 0 to 2^64 - 1. */
  constructor(seed: number | bigint, options?: RngOptions) {
    const placed =
      (seed as unknown) instanceof Placed ? (seed as unknown as Placed) : seeded(seed, options);
    super(placed.block, 4 * firstAhead, Layout.mostWords);
    this.#origin = placed.origin;
    this.#narrow = engines[placed.origin].narrow;
    this.#seed = placed.seed;
  }

  /** On a seed from the operating system. Log its `seed` to repeat the run. */
  static fromEntropy(options?: RngOptions): Rng {
    const seed = native.entropySeed();
    return new Rng(
      engineNames[originOf(options?.engine)] === 'mulberry32' ? seed >> 32n : seed,
      options,
    );
  }

  /** Reads what `save`, here or in C++, wrote. */
  static restore(text: string): Rng {
    const named = typeof text === 'string' ? text.split(':', 3)[2] : '';
    const { origin, block } = new Placed(Math.max(engineNames.indexOf(named as EngineName), 0));
    return rngOn(new Placed(origin, native.restore(block, text), block));
  }

  get engine(): EngineName {
    return engineNames[this.#origin];
  }

  /** Throws after `restore` of any engine but `rng`, since their saved states hold no seed. */
  get seed(): bigint {
    if (this.#seed === undefined)
      throw new Error(`a saved ${this.engine} holds no seed; split it before saving`);
    return typeof this.#seed === 'bigint' ? this.#seed : this.#seed();
  }

  childSeed(labelOrIndex: string | number | bigint): bigint {
    return native.childSeed(this.seed, labelOrIndex);
  }

  /** A child stream of the same engine. It depends on the seed, not on draws so far. */
  split(labelOrIndex: string | number | bigint): Rng {
    const block = newBlock(this.#origin, firstAhead);
    return rngOn(new Placed(this.#origin, native.split(this.seed, labelOrIndex, block), block));
  }

  /** The exact position, as `seedlot::sim::save` writes it. */
  save(): string {
    return native.save(this.blockToMove());
  }

  /** An independent source at the same position. */
  clone(): Rng {
    const copy = new Placed(this.#origin, this.#seed === undefined ? undefined : this.seed);
    native.restore(copy.block, this.save());
    return rngOn(copy);
  }

  /** Skips the engine's own outputs, of which a 32-bit engine has two to a word. */
  discard(outputs: number | bigint): void {
    native.discard(this.blockToMove(), outputs);
  }

  /** Moves a xoshiro engine on by 2^128 outputs. */
  jump(): void {
    native.jump(this.blockToMove(), false);
  }

  /** Moves a xoshiro engine on by 2^192 outputs. */
  longJump(): void {
    native.jump(this.blockToMove(), true);
  }

  /** One output of pcg32 or mulberry32. */
  nextU32(): number {
    if (!this.#narrow)
      throw new TypeError(`the outputs of ${this.engine} have 64 bits; call nextU64`);
    return this.half();
  }

  /** For code that takes a `Math.random`. It is `float`, but on Mulberry32 one output over 2^32. */
  asFunction(): () => number {
    return this.engine === 'mulberry32' ? () => this.half() * 2 ** -32 : () => this.float();
  }
}

function seeded(seed: Whole, options: RngOptions | undefined): Placed {
  if (options !== undefined) checkOptions(options, "Rng's options", ['engine', 'stream']);
  const { origin, block } = new Placed(originOf(options?.engine));
  native.seed(block, seed, options?.stream);
  return new Placed(origin, BigInt(seed), block);
}

const rngOn = (placed: Placed) => new Rng(placed as never);

/** The usual JavaScript function, to the bit. */
export function mulberry32(seed: number): () => number {
  return new Rng(seed, { engine: 'mulberry32' }).asFunction();
}
