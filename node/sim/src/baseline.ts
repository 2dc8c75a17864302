import { readFileSync, writeFileSync } from 'node:fs';
import { native } from './native';
import type { Simulation } from './simulation';

export interface Comparison {
  matches: boolean;
  differences: { name: string; was: string; now: string }[];
  /** Lines that say what changed and how far the return moved. */
  text: string;
}

/** Writes the file that `seedlot simulate --save-baseline` writes. */
export function saveBaseline(path: string | URL, run: Simulation): void {
  writeFileSync(path, run.baseline);
}

export function compareBaseline(path: string | URL, run: Simulation): Comparison {
  return native.compareBaselines(readFileSync(path, 'utf8'), String(path), run.baseline);
}
