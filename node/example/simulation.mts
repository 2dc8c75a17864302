// The game's simulation, for CI. After a change that is meant to move it, run this file with --save.
import { saveBaseline, simulate } from '@seedlot/sim';
import { bet, name, spin, version } from './game.mjs';

export const baseline = new URL('../../example/baseline.json', import.meta.url);
export const run = simulate((source) => spin(source).win, {
  seed: 42,
  rounds: 1e6,
  bet,
  name,
  version,
});

if (process.argv.includes('--save')) saveBaseline(baseline, run);
