// Where the tests find the checkout and its programs.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const inCheckout = (path: string) =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const slotFile = inCheckout('examples/games/lantern-festival.toml');

/** Removed when the process ends. */
export const scratch = mkdtempSync(join(tmpdir(), 'seedlot-node-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const seedlot = (...words: string[]) => execFileSync('seedlot', words, { encoding: 'utf8' });

/** The lines of a data file, without comments. */
export const linesOf = (path: string) =>
  readFileSync(inCheckout(path), 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'));

export const times = <Value,>(count: number, make: (index: number) => Value) =>
  Array.from({ length: count }, (_, index) => make(index));
