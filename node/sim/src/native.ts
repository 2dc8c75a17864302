// The functions of sim/native/.
import { addon, type Handle } from '../../shared/addon';
import type { Comparison, RawSummary } from './results';

export type Whole = number | bigint;
export type Plan = [seed: Whole, rounds: Whole, first: Whole, direct: boolean];

interface SimAddon {
  engines(): { name: string; narrow: boolean }[];
  engineName(typed: string): string;
  seed(source: Int32Array, seed: Whole, stream?: Whole): void;
  split(seed: bigint, key: string | Whole, child: Int32Array): bigint;
  childSeed(seed: Whole, key: string | Whole): bigint;
  entropySeed(): bigint;
  save(source: Int32Array): string;
  restore(source: Int32Array, text: string): bigint | undefined;
  discard(source: Int32Array, outputs: Whole): void;
  jump(source: Int32Array, long: boolean): void;
  openRounds(
    source: Int32Array,
    plan: Plan,
    done: number,
    rounds: number,
    place: number,
    words: number,
  ): void;
  makeTally(plan: Plan, bet: number): Handle;
  addWins(tally: Handle, wins: Float64Array, count: number): void;
  summarize(
    tally: Handle,
    name: string,
    version: string,
    engine: string,
    words: number,
  ): RawSummary;
  compareBaselines(saved: string, origin: string, now: string): Comparison;
  makeControl(): Handle;
  stop(control: Handle): void;
  stopAndWait(control: Handle): void;
  roundsDone(control: Handle): number;
  simulateFile(
    path: string,
    plan: Plan,
    engine: string,
    threads: number,
    control: Handle,
  ): Promise<RawSummary & { report: string }>;
  exactReturn(path: string): Promise<string>;
}

export const native = addon as unknown as SimAddon;
