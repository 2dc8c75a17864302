import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  compareBaseline,
  distribution,
  engineNames,
  Rng,
  saveBaseline,
  simulate,
  simulateFile,
  exactReturn,
} from '@seedlot/sim';
import { scratch, seedlot, slotFile } from './places.mjs';

test('a hand-written simulator keeps every one of a million outcomes', () => {
  // Mulberry32 (Tommy Ettinger, 2017), as such simulators have it.
  const plain = (state: number) => () => {
    state = (state + 0x6d2b79f5) | 0;
    const a = Math.imul(state ^ (state >>> 15), state | 1);
    const b = a ^ (a + Math.imul(a ^ (a >>> 7), a | 61));
    return ((b ^ (b >>> 14)) >>> 0) / 2 ** 32;
  };
  const weights = [60.5, 0, 25.25, 10, 4, 0.1];
  const total = weights.reduce((sum, weight) => sum + weight);
  const round = (random: () => number) => {
    let outcome = 0;
    for (let picks = random() < 0.1 ? 15 : 3; picks > 0; picks--) {
      const target = random() * total;
      let index = 0;
      for (let sum = weights[0]; sum <= target;) sum += weights[++index];
      outcome = outcome * weights.length + index;
    }
    return outcome;
  };
  let same = 0;
  const compared = (rng: Rng, id: number) => {
    if (round(rng.asFunction()) === round(plain(id))) same++;
    return 0;
  };
  simulate(compared, { engine: 'mulberry32', directSeeding: true, rounds: 1e6, bet: 1 });
  assert.equal(same, 1e6);
});

test('round i draws from child i, however much it takes', () => {
  const picker = distribution('cumulative', [1, 2, 3]);
  const play = (rng: Rng) => {
    let win = rng.split('bonus').below(9) + Math.floor(8 * rng.asFunction()());
    for (let left = rng.pick([0, 1, 5, 300]); left > 0; left--) win += rng.draw(picker);
    return win;
  };
  for (const engine of engineNames) {
    const wins: number[] = [];
    const run = simulate((rng, id) => (wins[id - 77] = play(rng)), {
      seed: 42,
      rounds: 2100,
      first: 77,
      bet: 2,
      engine,
    });
    const parent = new Rng(42, { engine });
    assert.deepEqual(
      wins,
      wins.map((_, index) => play(parent.split(77 + index))),
    );
    assert.equal(run.totalWin, BigInt(wins.reduce((sum, win) => sum + win)));
    assert.equal(run.rtp, Number(run.totalWin) / 4200);
  }
});

test("a run that outgrows Mulberry32's cycle says so", () => {
  const buffer = new BigUint64Array(100_000);
  const hungry = (rng: Rng) => rng.fill(buffer).length;
  const warnings = (rounds: number) =>
    simulate(hungry, { seed: 1, rounds, bet: 1, engine: 'mulberry32' }).warnings;
  assert.deepEqual(warnings(200), []);
  assert.match(warnings(300)[0], /6e\+07 outputs/);
});

test('a baseline notices one changed round, and a failure names its round', () => {
  const file = join(scratch, 'baseline.json');
  const options = { seed: 1, rounds: 1000, bet: 1 };
  saveBaseline(
    file,
    simulate((rng) => rng.below(3), options),
  );
  assert.ok(
    compareBaseline(
      file,
      simulate((rng) => rng.below(3), options),
    ).matches,
  );
  const changed = compareBaseline(
    file,
    simulate((rng, id) => (id === 500 ? 9 : rng.below(3)), options),
  );
  assert.ok(!changed.matches && changed.differences.some(({ name }) => name === 'digest'));
  assert.throws(
    () => simulate((_, id) => (id === 300 ? 0.5 : 0), options),
    /round 300: the win must be whole/,
  );
});

test("a game file gives the program's results and baseline", async () => {
  const file = join(scratch, 'slot.json');
  const printed = seedlot(
    'simulate',
    slotFile,
    ...'--seed 42 --rounds 50000 --json --save-baseline'.split(' '),
    file,
  );
  const run = await simulateFile(slotFile, { seed: 42, rounds: 50000 });
  assert.deepEqual(run.report, JSON.parse(printed));
  assert.ok(compareBaseline(file, run).matches);
  assert.deepEqual(await exactReturn(slotFile), JSON.parse(seedlot('rtp', slotFile, '--json')));
  await assert.rejects(simulateFile('absent.toml', { seed: 1, rounds: 1 }), /absent\.toml/);
});

test('the event loop turns during a run, and can stop it', async () => {
  const stop = new AbortController();
  const endless = { seed: 1, rounds: 1e15, threads: 1, signal: stop.signal };
  await assert.rejects(
    simulateFile(slotFile, { ...endless, onProgress: (rounds) => rounds > 0 && stop.abort() }),
    { name: 'AbortError' },
  );
});
