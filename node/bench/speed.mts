// Times both packages beside their peers and C++. It needs the CMake target bench_node_fills.
import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Dealer, defineGame, Generator, newRoundId } from '@seedlot/secure';
import { distribution, Rng, simulate } from '@seedlot/sim';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** The best nanoseconds for each of the `count` things that `run` does. */
function best(count: number, repeats: number, run: () => unknown): number {
  let least = Infinity;
  for (let repeat = 0; repeat < repeats; repeat++) {
    const start = process.hrtime.bigint();
    run();
    least = Math.min(least, Number(process.hrtime.bigint() - start));
  }
  return least / count;
}

function report(name: string, ours: number, peer?: string, theirs = NaN): void {
  const beside = peer ? `  ${peer} ${theirs.toFixed(2)}, ${(theirs / ours).toFixed(2)}x` : '';
  console.log(`${name.padEnd(40)}${ours.toFixed(2).padStart(9)} ns${beside}`);
}

const rng = new Rng(42);
const weights = distribution(
  'discrete',
  Array.from({ length: 1000 }, (_, index) => index + 0.5),
);
const scope = {
  rng,
  weights,
  other: new Rng(43),
  live: new Generator(),
  pure: xoroshiro128plus(42),
  uniformInt,
  uniformFloat64,
  randomInt,
};

/** Each expression gets a loop of its own, so that none is compiled with another's feedback. */
function timed(expression: string, count = 500_000): number {
  const body = `let sum = 0; for (let i = 0; i < ${count}; i++) sum += ${expression}; return sum;`;
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- see above
  const loop = new Function(...Object.keys(scope), body) as (...values: unknown[]) => number;
  return best(count, 15, () => loop(...Object.values(scope)));
}

for (const [ours, peer, theirs] of [
  ['rng.float()', 'pure-rand', 'uniformFloat64(pure)'],
  ['rng.below(1000)', 'pure-rand', 'uniformInt(pure, 0, 999)'],
  ['rng.int(1, 6)', 'pure-rand', 'uniformInt(pure, 1, 6)'],
  ['rng.below(1e6)', 'pure-rand', 'uniformInt(pure, 0, 999999)'],
  ['live.below(1000)', 'crypto.randomInt', 'randomInt(1000)'],
]) {
  report(ours, timed(ours), peer, timed(theirs));
}
for (const [expression, count] of [
  ['i', 500_000],
  ['rng.normal(0, 1)', 100_000],
  ['rng.normal(i, 1)', 100_000],
  ['rng.uniform(0, i + 1)', 100_000],
  ['rng.gamma(2.5)', 100_000],
  ['rng.gamma(i + 1)', 10_000],
  ['rng.poisson(1 + i / 1e4)', 10_000],
  ['rng.draw(weights)', 100_000],
  ['rng.normal() + rng.draw(weights)', 50_000],
  ['rng.normal() + other.normal()', 50_000],
  ['rng.draw(weights) + other.draw(weights)', 10_000],
  ['rng.sampleIndices(49, 6)[0]', 5_000],
  ['live.normal(0, 1)', 20_000],
  ['live.draw(weights)', 20_000],
  ['rng.split(i).float()', 10_000],
] as const) {
  report(expression, timed(expression, count));
}
const fiveDraws = (source: Rng) =>
  source.below(9) + source.below(9) + source.below(9) + source.below(9) + source.below(9);
report(
  'round of 5 draws',
  best(2e5, 7, () => simulate(fiveDraws, { seed: 1, rounds: 2e5, bet: 1 })),
);

const size = 65536;
const [words, reals, integers] = [
  new BigUint64Array(size),
  new Float64Array(size),
  new Int32Array(size),
];
const laws = [distribution('int', 0, 999), distribution('normal'), distribution('exponential')];
const fills: Record<string, () => unknown> = {
  words: () => rng.fill(words),
  floats: () => rng.fill(reals),
  integers: () => rng.fill(integers, laws[0]),
  normal: () => rng.fill(reals, laws[1]),
  exponential: () => rng.fill(reals, laws[2]),
};
const program = join(process.env.SEEDLOT_BUILD ?? '../build', 'bench/bin/bench_node_fills');
for (const line of execFileSync(program, { encoding: 'utf8' }).trim().split('\n')) {
  const [name, theirs] = line.split(' ');
  report(`fill of ${name}`, best(size, 500, fills[name]), 'C++', Number(theirs));
}

for (const length of [1, 16, 1000]) {
  const out = new Float64Array(length);
  const often = (fill: () => unknown) =>
    best(2000, 15, () => {
      for (let call = 0; call < 2000; call++) fill();
    });
  report(
    `a whole fill of ${length} floats`,
    often(() => rng.fill(out)),
  );
  report(
    `a whole fill of ${length} normals`,
    often(() => rng.fill(out, laws[1])),
  );
}

const folder = mkdtempSync(join(tmpdir(), 'seedlot-bench-'));
const dealer = await Dealer.open(join(folder, 'rounds.db'));
const game = defineGame({
  name: 'roulette',
  version: '1',
  play: (source) => ({ outcome: source.below(37), win: 0 }),
});
for (const [players, rounds] of [
  [1, 500],
  [64, 150],
  [1024, 20],
]) {
  const start = performance.now();
  const player = async () => {
    for (let round = 0; round < rounds; round++)
      await dealer.play(game, { id: newRoundId(), stake: 1 });
  };
  await Promise.all(Array.from({ length: players }, player));
  report(
    `durable round, ${players} at once`,
    (1e6 * (performance.now() - start)) / (players * rounds),
  );
}
await dealer.close();
rmSync(folder, { recursive: true });
