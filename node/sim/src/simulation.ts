// What simulations of functions and of game files have in common.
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

export interface Simulation {
  rounds: number;
  totalBet: bigint;
  totalWin: bigint;
  /** 0.95 means 95%. */
  rtp: number;
  /** At 95% confidence. */
  rtpInterval: { low: number; high: number };
  hitRate: number;
  /** Of a round's win, in bets. */
  standardDeviation: number;
  histogram: { lowest: number; highest: number; rounds: number }[];
  largestWins: { id: bigint; win: number }[];
  /** Changes if any round's win does. */
  digest: string;
  warnings: string[];
  /** The text of this run's baseline file. */
  baseline: string;
}

export type RawSummary = Omit<Simulation, 'totalBet' | 'totalWin'> & {
  totalBet: string;
  totalWin: string;
};

export function summaryOf(raw: RawSummary): Simulation {
  return { ...raw, totalBet: BigInt(raw.totalBet), totalWin: BigInt(raw.totalWin) };
}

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
