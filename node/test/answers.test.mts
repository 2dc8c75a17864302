// The known answers and pinned digests that the C++ tests read.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { fair, type RoundSource } from '@seedlot/secure';
import { distribution, Rng, type Distribution, type EngineName } from '@seedlot/sim';
import { inCheckout, linesOf, seedlot, times } from './places.mjs';

type Row = {
  engine: EngineName;
  first: string[];
  first_bits_hex: string[];
  result: string[];
} & Record<'seed' | 'n' | 'size' | 'child' | 'index', string> &
  Partial<Record<'stream' | 'skip' | 'after' | 'label', string>>;
const known = JSON.parse(readFileSync(inCheckout('tests/vectors/engines.json'), 'utf8')) as Record<
  string,
  Row[]
>;
const sourceOf = ({ seed, engine, stream }: Row) =>
  new Rng(BigInt(seed), { engine, stream: stream ? BigInt(stream) : undefined });

test("engines' outputs", () => {
  for (const row of known.outputs) {
    const rng = sourceOf(row);
    if (row.skip) rng.discard(BigInt(row.skip));
    if (row.after) rng[row.after === 'jump' ? 'jump' : 'longJump']();
    const next = () => String(row.engine.endsWith('32') ? rng.nextU32() : rng.nextU64());
    assert.deepEqual(row.first.map(next), row.first, JSON.stringify(row));
  }
});

test('child seeds, ranges, fractions and shuffles', () => {
  for (const row of known.child_seeds) {
    assert.equal(sourceOf(row).split(row.label ?? BigInt(row.index)).seed, BigInt(row.child));
  }
  for (const row of known.below) {
    for (const n of Number.isSafeInteger(Number(row.n))
      ? [Number(row.n), BigInt(row.n)]
      : [BigInt(row.n)]) {
      const rng = sourceOf(row);
      assert.deepEqual(
        row.first.map(() => String(rng.below(n as number))),
        row.first,
      );
    }
  }
  for (const row of known.unit) {
    const rng = sourceOf(row);
    for (const bits of row.first_bits_hex)
      assert.equal(rng.float(), Buffer.from(bits, 'hex').readDoubleBE());
  }
  for (const row of known.shuffle) {
    assert.deepEqual(sourceOf(row).shuffle(times(Number(row.size), String)), row.result);
  }
});

const make = distribution as (name: string, ...parameters: unknown[]) => Distribution;
const wholeLaws =
  /^(int|bernoulli|discrete|cumulative|poisson|binomial|geometric|negative-binomial|hypergeometric|zipf|multinomial)$/;
const words = (values: number[]) => BigUint64Array.from(values, (value) => BigInt(value));

function pinnedValues(rng: Rng, draws: number, what: string, given: string[]): ArrayBufferView {
  if (what === 'words') return rng.fill(new BigUint64Array(draws));
  if (what === 'shuffle') return rng.shuffle(words(times(draws, (index) => index)));
  if (what === 'sample') return words(rng.sampleIndices(Number(given[0]), draws));
  if (what === 'reservoir') return words(rng.reservoir(Array(draws).keys(), Number(given[0])));
  if (what === 'sample-weighted') {
    const bits = BigUint64Array.from(times(draws, () => 1n + rng.below(0x7fen << 52n)));
    return words(rng.sampleWeighted(new Float64Array(bits.buffer), draws));
  }
  if (what === 'whole-weights') {
    return rng.fill(
      new BigInt64Array(draws),
      distribution('discrete', given[0].split(',').map(BigInt)),
    );
  }
  const parameterOf = (text: string) => {
    if (text.includes(',')) return text.split(',').map(Number);
    return /^-?\d{16,}$/.test(text) ? BigInt(text) : Number(text);
  };
  const law = make(
    what.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
    ...given.map(parameterOf),
  );
  const size = draws * rng.clone().drawVector(law).length;
  return rng.fill(wholeLaws.test(what) ? new BigInt64Array(size) : new Float64Array(size), law);
}

test('pinned digests', (context) => {
  const lines = linesOf('tests/vectors/digests.txt');
  const wrong: string[] = [];
  let checked = 0;
  for (const line of lines) {
    const [digest, engine, seed, draws, what, ...given] = line.split(/ +/);
    // The package has no 32-bit floats.
    if (what.startsWith('float:')) continue;
    const rng = new Rng(BigInt(seed), { engine: engine as EngineName });
    const parts = [pinnedValues(rng, Number(draws), what, given), BigUint64Array.of(rng.nextU64())];
    const zipped = gzipSync(Buffer.concat(parts.map(({ buffer }) => Buffer.from(buffer))), {
      level: 0,
    });
    if (zipped.readUInt32LE(zipped.length - 8) !== parseInt(digest, 16)) wrong.push(line);
    checked++;
  }
  assert.deepEqual(wrong, []);
  context.diagnostic(`${checked} of ${lines.length} digests`);
  assert.ok(checked > lines.length / 2);
});

test('single draws are those of seedlot draw', () => {
  const rng = new Rng(42n).split('reels').split(-3);
  const printed = seedlot(
    ...'draw normal 1.5 3 --seed 42 --split reels --split-index=-3 -n 5000'.split(' '),
  );
  assert.deepEqual(
    times(5000, () => rng.normal(1.5, 3)),
    printed.trim().split('\n').map(Number),
  );
});

test('published provably fair outcomes', async () => {
  const decimals = (hundredths: number) => (hundredths / 100).toFixed(2);
  let checked = 0;
  for (const line of linesOf('libs/secure/tests/published_outcomes.tsv')) {
    const [kind, , secret, open, nonce, size, firstTile, answer] = line.split('\t');
    const listed = (drawn: number[]) =>
      (kind.endsWith('_sorted') ? drawn.sort((a, b) => a - b) : drawn).join(' ');
    const games: Record<string, ((source: RoundSource) => unknown) | undefined> = {
      dice: (source) => decimals(fair.dice(source)),
      limbo: (source) => decimals(fair.limbo(source)),
      roulette: fair.roulette,
      wheel: (source) => fair.wheel(source, Number(size)),
      plinko: (source) => fair.plinko(source, Number(size)),
      keno: (source) => listed(fair.keno(source)),
      mines: (source) => listed(fair.mines(source, Number(size), Number(firstTile))),
      cards: (source) => fair.cards(source, Number(size)).join(' '),
      video_poker: (source) => fair.videoPoker(source).join(' '),
      commitment: () => fair.commitmentOf(secret),
      stake_crash: () => decimals(fair.crashPoint('stake', secret, open)),
      bustabit_v2: () => decimals(fair.crashPoint('bustabit', secret, open)),
      chain_previous_hash: () => fair.previousHash(secret),
    };
    const game = games[kind.replace('_sorted', '')];
    if (game) assert.equal(String(fair.recompute(secret, open, Number(nonce), game)), answer, line);
    if (kind === 'chain_steps')
      assert.equal(await fair.stepsBetween(secret, answer, Number(size)), Number(size));
    if (game) checked++;
  }
  assert.ok(checked > 90, `only ${checked}`);
});

// The multipliers are from both formulas in Python, on its hmac module.
test('the two limbo formulas part on some bets', () => {
  const bet = ['f2ac89b608eeb01312d115bce6741b32', 'c', 1084] as const;
  assert.equal(fair.recompute(...bet, fair.limbo), 2920);
  assert.equal(fair.recompute(...bet, fair.stakeLimbo), 2921);
});
