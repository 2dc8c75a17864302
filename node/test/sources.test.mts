import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import * as secure from '@seedlot/secure';
import {
  distribution,
  distributionNames,
  engineNames,
  Rng,
  type Distribution,
  type Source,
} from '@seedlot/sim';
import { times } from './places.mjs';

const normal = distribution('normal', 1, 2);
const rejecting = distribution('int', -(2n ** 62n), 2n ** 62n);
const weights = secure.distribution('discrete', [5n, 0n, 3n]);

test('words drawn ahead change no value and no saved position', () => {
  const steps: ((rng: Rng) => unknown)[] = [
    (rng) => rng.float(),
    (rng) => rng.nextU64(),
    (rng) => rng.below(37),
    (rng) => rng.below(2 ** 53 - 1),
    (rng) => rng.draw(weights),
    (rng) => rng.draw(rejecting),
    (rng) => rng.normal(3, 4),
    (rng) => rng.asFunction()(),
    (rng) => rng.fill(new Float64Array(7), normal),
    (rng) => rng.sampleIndices(50, 3),
    (rng) => rng.discard(3),
  ];
  for (const engine of engineNames) {
    const chooser = new Rng(1).split(engine);
    const script = times(150, () =>
      Array<(rng: Rng) => unknown>(chooser.pick([1, 1, 2, 90])).fill(chooser.pick(steps)),
    ).flat();
    const running = new Rng(7, { engine });
    const values = script.map((step) => step(running));
    let saved = new Rng(7, { engine }).save();
    script.forEach((step, index) => {
      const fresh = Rng.restore(saved);
      assert.deepEqual(values[index], step(fresh));
      saved = fresh.save();
    });
    assert.equal(running.save(), saved);
  }
});

test('single draws are those of a fill in C++', () => {
  const count = 400_000;
  for (const n of [
    1,
    2,
    1000,
    4095,
    4096,
    2 ** 24 - 1,
    2 ** 31 + 1,
    2 ** 32 - 1,
    2 ** 32,
    2 ** 40 + 1,
  ]) {
    const size = n < 2 ** 32 ? count : 1000;
    const [one, many] = [new Rng(n), new Rng(n)];
    assert.deepEqual(
      new Float64Array(size).map(() => one.below(n)),
      many.fill(new Float64Array(size), distribution('int', 0, n - 1)),
    );
    assert.equal(one.save(), many.save());
  }
  for (const law of [normal, weights, rejecting]) {
    const one = new Rng(5);
    assert.deepEqual(
      new Float64Array(9000).map(() => one.draw(law)),
      new Rng(5).fill(new Float64Array(9000), law),
    );
  }
  assert.deepEqual(new Rng(5).shuffle(times(999, (index) => index)), [
    ...new Rng(5).shuffle(Int16Array.from(times(999, (index) => index))),
  ]);
});

test('a long fill of fractions goes on from any single draws, and they from it', () => {
  for (const before of [0, 1, 700]) {
    const [filling, single] = [new Rng(9), new Rng(9)];
    const filled = [
      ...times(before, () => filling.float()),
      ...filling.fill(new Float64Array(30_001)),
    ];
    assert.deepEqual(
      filled,
      times(filled.length, () => single.float()),
    );
    assert.equal(filling.save(), single.save());
    assert.equal(filling.nextU64(), single.nextU64());
  }
});

test('int and bernoulli are those of C++', () => {
  const most = Number.MAX_SAFE_INTEGER;
  const edges = [-most, -(2 ** 52), -(2 ** 31), -4096, -1, 0, 1, 6, 2 ** 32 - 1, 2 ** 52, most];
  const agree = (one: (rng: Rng) => number, law: Distribution) => {
    const [single, bulk] = [new Rng(11), new Rng(11)];
    assert.deepEqual(
      new Float64Array(500).map(() => one(single)),
      bulk.fill(new Float64Array(500), law),
      inspect(law),
    );
    assert.equal(single.save(), bulk.save());
  };
  for (const low of edges) {
    for (const high of edges.filter((each) => each >= low))
      agree((rng) => rng.int(low, high), distribution('int', low, high));
  }
  const first = new Rng(11).float();
  for (const p of [0, 5e-324, 0.3, first, first + 2 ** -53, 1 - 2 ** -53, 1])
    agree((rng) => Number(rng.bernoulli(p)), distribution('bernoulli', p));
});

test('parameters that change at each call give the values of C++', () => {
  const chooser = new Rng(2);
  const sizes = [5e-324, 1e-310, 1e-201, 1e-199, 0.1, 1, 3.7, 1e199, 1e201, 8e307];
  const size = () => chooser.pick(sizes) * (1 + chooser.float());
  const place = () => chooser.pick([-1, 0, 1]) * size();
  const range = (low = place()) => [
    low,
    low + Math.max(size() / 16, Math.abs(low) * 2 ** -51, 5e-324),
  ];
  const makers = {
    uniform: range,
    normal: () => [place(), size()],
    exponential: () => [size()],
    gamma: () => [0.1 + 5 * chooser.float(), size()],
    binomial: () => [chooser.below(500), chooser.float()],
  };
  const [single, bulk] = [new Rng(3), new Rng(3)];
  for (let turn = 0; turn < 6000; turn++) {
    const name = chooser.pick(Object.keys(makers)) as 'normal';
    const parameters = makers[name]() as [];
    const count = chooser.pick([1, 1, 2, 12]);
    assert.deepEqual(
      new Float64Array(count).map(() => single[name](...parameters)),
      bulk.fill(new Float64Array(count), distribution(name, ...parameters)),
      inspect([name, parameters]),
    );
  }
  assert.equal(single.save(), bulk.save());
});

test('sources that share distributions keep their own values', () => {
  const chooser = new Rng(6);
  const steps = times(400, () => [chooser.below(3), chooser.below(3), chooser.pick([1, 2, 300])]);
  const laws = [weights, distribution('gamma', 2), distribution('gamma', 3)];
  const [singles, bulks] = times(2, () => times(3, (seed) => new Rng(seed)));
  for (const [source, law, count] of steps) {
    const rng = singles[source];
    assert.deepEqual(
      new Float64Array(count).map(() => (law === 0 ? rng.draw(weights) : rng.gamma(law + 1))),
      bulks[source].fill(new Float64Array(count), laws[law]),
    );
  }
});

test('every distribution of the catalog has a type, and its method draws from it', () => {
  const others =
    /^(int|bernoulli|discrete|cumulative|piecewise(Constant|Linear)|dirichlet|multivariateNormal|uniformOnSphere|multinomial)$/;
  const special: Record<string, number[]> = {
    triangular: [1, 2, 4],
    truncatedNormal: [0, 1, 2, 3],
    hypergeometric: [50, 20, 10],
    binomial: [20, 0.3],
    negativeBinomial: [3, 0.4],
    geometric: [0.2],
    uniform: [2, 3],
    normal: [2, 3],
    exponential: [3],
  };
  assert.equal(distributionNames.length, 33);
  for (const name of distributionNames.filter((each) => !others.test(each)) as 'normal'[]) {
    const parameters = (special[name] ?? [2, 3].slice(0, new Rng(0)[name].length)) as [];
    const rng = new Rng(9);
    assert.deepEqual(
      new Float64Array(50).map(() => rng[name](...parameters)),
      new Rng(9).fill(new Float64Array(50), distribution(name, ...parameters)),
      name,
    );
  }
});

test('changing weights pick as sampling without replacement does', () => {
  const urn = new Rng(3).changingWeights([1, 0, 2.5]);
  urn.set(3, 4);
  assert.equal(urn.total, 7.5);
  assert.deepEqual(
    times(3, () => urn.take()),
    new Rng(3).sampleWeighted([1, 0, 2.5, 4], 3),
  );
  assert.throws(() => urn.pick(), /no weight is above 0/);
});

test('mistakes are named, and take no draw', () => {
  for (const seed of [2 ** 53, 0.5, -1, NaN, 2n ** 64n, '42', undefined]) {
    assert.throws(() => new Rng(seed as number), /the seed must be/);
  }
  assert.throws(() => new Rng(2 ** 32, { engine: 'mulberry32' }), /at most 4294967295/);
  assert.throws(() => new Rng(1, { engin: 'pcg32' } as object), /has no 'engin'/);
  assert.throws(() => Rng.restore(new Rng(1).save().slice(0, -2)), /cut short/);
  const rng = new Rng(1);
  assert.throws(() => rng.split('\ud800'), /surrogate/);
  assert.throws(() => rng.int(6, 1), RangeError);
  assert.throws(() => rng.int(1, '6' as never), TypeError);
  assert.throws(() => rng.bernoulli('1' as never), TypeError);
  assert.throws(() => rng.below(0), /at least 1/);
  assert.throws(() => rng.normal(0, -1), /standard deviation/);
  assert.throws(() => rng.fill(new Uint8Array(4), distribution('int', 0, 256)), /wider array/);
  assert.throws(() => distribution('discrete', [1, '2' as never]), /item 1/);
  assert.equal(rng.save(), new Rng(1).save());
});

test('the secure generator is even, never repeats, and shows nothing', () => {
  const generator = new secure.Generator();
  const counts = new Uint32Array(6);
  for (let roll = 0; roll < 600_000; roll++) counts[generator.below(6)]++;
  for (const count of counts) assert.ok(Math.abs(count - 100_000) < 2300); // 8 deviations
  const words = times(3000, (index) => {
    if (index % 700 === 0) generator.refresh();
    return index % 3 ? generator.nextU64() : generator.fill(new BigUint64Array(1))[0];
  });
  assert.equal(new Set(words).size, words.length);
  assert.equal(inspect(generator, { showHidden: true }), 'Generator {}');
  // @ts-expect-error: it takes no seed
  assert.throws(() => new secure.Generator(42), /no seed/);
});

test('no secure word serves two draws, whatever is mapped ahead', () => {
  const generators = [new secure.Generator(), new secure.Generator()];
  const unit = secure.distribution('uniform');
  const draws = [
    (source: Source) => source.float(),
    (source: Source) => source.draw(unit),
    (source: Source) => source.uniform(),
    (source: Source) => source.normal(),
    (source: Source) => source.exponential(),
  ];
  const chooser = new Rng(4);
  const values = times(600, () => {
    const [generator, draw] = [chooser.pick(generators), chooser.pick(draws)];
    if (chooser.bernoulli(0.05)) generator.refresh();
    return times(chooser.pick([1, 3, 20]), () => draw(generator));
  }).flat();
  assert.ok(!values.includes(0));
  assert.equal(new Set(values).size, values.length);
});

test("a round's methods take the words that its fills take", () => {
  const inRound = <Value,>(use: (source: Source) => Value) =>
    secure.fair.recompute('a', 'b', 1, use);
  for (const name of ['uniform', 'normal', 'laplace'] as const) {
    assert.deepEqual(
      inRound((source) => [...times(99, () => source[name](2, 3)), source.float()]),
      inRound((source) => [
        ...source.fill(new Float64Array(99), distribution(name, 2, 3)),
        source.float(),
      ]),
    );
  }
});

test('one game takes either source, and a live one takes no simulation', () => {
  const roll = (source: Source) => source.int(1, 6);
  const liveRoll = (source: secure.LiveSource) => roll(source);
  assert.ok(liveRoll(new secure.Generator()) <= 6);
  // @ts-expect-error: a simulation source is not live
  assert.equal(liveRoll(new Rng(1)), roll(new Rng(1)));
});
