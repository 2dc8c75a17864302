// What simulations and comparisons of baselines return.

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

export interface Comparison {
  matches: boolean;
  differences: { name: string; was: string; now: string }[];
  /** Lines that say what changed and how far the return moved. */
  text: string;
}
