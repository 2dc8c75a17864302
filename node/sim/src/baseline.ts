import { readFileSync, writeFileSync } from 'node:fs';
import { native } from './native';
import type { Comparison, Simulation } from './results';

/** Writes the file that `seedlot simulate --save-baseline` writes. */
export function saveBaseline(path: string | URL, run: Simulation): void {
  writeFileSync(path, run.baseline);
}

export function compareBaseline(path: string | URL, run: Simulation): Comparison {
  return native.compareBaselines(readFileSync(path, 'utf8'), String(path), run.baseline);
}
