// Loads this package's addon. The functions that both addons have are in native/.
import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** A C++ object. */
export type Handle = object;

export interface CatalogEntry {
  name: string;
  usage: string;
  summary: string;
  parameters: { name: string; list: boolean; optional: boolean }[];
  /** Whether a draw is several numbers. */
  vector: boolean;
}

interface Addon {
  live: boolean;
  refill(source: Int32Array, count: number): void;
  below<N>(source: Int32Array, n: N): N;
  catalog(): CatalogEntry[];
  makeLaw(entry: number, ...parameters: unknown[]): Handle;
  changeLaw(law: Handle, entry: number, ...parameters: unknown[]): void;
  lawWidth(law: Handle): number;
  draw(source: Int32Array, law: Handle): number;
  drawOnce(source: Int32Array, entry: number, ...parameters: unknown[]): number;
  mapAhead(source: Int32Array, law: Handle, values: Float64Array, most: number): number;
  fill(source: Int32Array, out: unknown, law: Handle): void;
  fillPlain(source: Int32Array, out: unknown): void;
  shuffle(source: Int32Array, items: unknown): void;
  sampleIndices(source: Int32Array, n: number, k: number, out: Float64Array): void;
  sampleWeighted(source: Int32Array, weights: unknown, k: number, out: Float64Array): void;
  makeWeights(weights: unknown): Handle;
  setWeight(weights: Handle, index: number, weight: number): void;
  totalWeight(weights: Handle): number;
  pickWeight(source: Int32Array, weights: Handle): number;
  /** Only simulation engines give half words. */
  dropHalf?(source: Int32Array): void;
}

function load(): Addon {
  const platform = `${process.platform}-${process.arch}`;
  const file = join(__dirname, '..', '..', 'prebuilds', platform, 'seedlot.node');
  const advice =
    "Build one in a checkout of seedlot: 'cmake --preset release -DSEEDLOT_NODE=ON', " +
    "'cmake --build build', then 'npm pack --workspaces' in node/.";
  if (!existsSync(file))
    throw new Error(`This seedlot package has no addon for ${platform}. ${advice}`);
  try {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- addons load no other way
    return require(file) as Addon;
  } catch (cause) {
    throw new Error(`The seedlot addon does not load here (${String(cause)}). ${advice}`, {
      cause,
    });
  }
}

export const addon = load();
