// Which rounds a simulation plays, whether of a function or of a game file.
import type { Plan } from './native';
import type { EngineName } from './rng';

export interface PlanOptions {
  /** Round i draws from `new Rng(seed).split(i)`. Needed unless `directSeeding` is set. */
  seed?: number | bigint;
  rounds: number;
  /** The first round's id; 0 by default. */
  first?: number;
  engine?: EngineName;
  /** Seeds round i's engine with i itself, as `mulberry32(simId)` does. */
  directSeeding?: boolean;
}

export const planKeys = ['seed', 'rounds', 'first', 'engine', 'directSeeding'];

export function planOf({ seed, rounds, first = 0, directSeeding = false }: PlanOptions): Plan {
  if (!Number.isSafeInteger(rounds) || rounds < 1)
    throw new RangeError('rounds must be a safe integer of 1 or more');
  if (!Number.isSafeInteger(first) || first < 0 || first > 2 ** 53 - rounds) {
    throw new RangeError('first must be 0 or more, and every round id a safe integer');
  }
  if (seed === undefined && !directSeeding)
    throw new TypeError('give a seed, or set directSeeding');
  return [seed === undefined ? 0 : seed, rounds, first, directSeeding];
}
