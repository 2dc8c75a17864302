// Arguments that a user might pass by mistake. None may end the process.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { Dealer, defineGame, Generator, verify, type RoundSource } from '@seedlot/secure';
import { distribution, distributionNames, Rng, simulateFile } from '@seedlot/sim';
import { scratch, slotFile } from './places.mjs';

type Resizable = ArrayBuffer & { resize(bytes: number): void };
const resizable = (bytes: number) =>
  Reflect.construct(ArrayBuffer, [bytes, { maxByteLength: bytes }]) as Resizable;
const detach = (buffer: ArrayBuffer) => structuredClone(buffer, { transfer: [buffer] });

const detached = new Float64Array(8);
detach(detached.buffer);
const cutOff = new Float64Array(resizable(1 << 20), 1 << 19, 1 << 16);
cutOff.buffer.resize(0);
const revoked = Proxy.revocable([], {});
revoked.revoke();

const odd = [
  ...[undefined, null, NaN, -1, 0, 3, 2 ** 40, 1e300, -5n, 2n ** 70n, 'a', Symbol(), {}, () => 1],
  ...[[], [0, 0], new Int8Array(3), new DataView(new ArrayBuffer(3)), distribution('normal')],
  ...[detached, cutOff, new Float64Array(new SharedArrayBuffer(64))],
  ...[new Proxy(new Float64Array(4), {}), new Proxy([1, 2], {}), revoked.proxy],
];

function tryPairs(name: string, use: (a: never, b: never) => unknown): void {
  for (const [a, b] of odd.flatMap((first) => odd.map((second) => [first, second]))) {
    try {
      use(a as never, b as never);
    } catch (failure) {
      if (!(failure instanceof TypeError || failure instanceof RangeError))
        assert.fail(`${name}: ${inspect(failure)}`);
    }
  }
}

test('no argument crashes the process or spoils a source', () => {
  const methods =
    'below int bernoulli uniform normal gamma zipf draw drawVector fill shuffle pick sample reservoir sampleIndices sampleWeighted changingWeights split discard';
  for (const source of [new Rng(1), new Generator()]) {
    for (const name of methods.split(' ').filter((each) => each in source))
      tryPairs(name, (a, b) => source[name as 'normal'](a, b));
    assert.notEqual(source.nextU64(), source.nextU64());
  }
  const rng = new Rng(1);
  for (const name of distributionNames)
    tryPairs(name, (a, b) => rng.drawVector(distribution(name as 'normal', a, b)));
});

test('an array of holes is refused, however long', () => {
  const holes = new Array<number>(2 ** 28);
  assert.throws(() => distribution('discrete', holes), /item 0/);
  assert.throws(() => new Rng(1).shuffle(holes), /typed array/);
});

test('a fill keeps to the part of a buffer that its array views now', () => {
  const buffer = resizable(800);
  const tracking = new Float64Array(buffer);
  buffer.resize(80);
  const rng = new Rng(1);
  rng.fill(tracking);
  rng.fill(cutOff);
  rng.fill(detached);
  const expected = [...new Rng(1).fill(new Float64Array(11))];
  assert.deepEqual([...tracking, rng.float()], expected);
});

test('getters may throw, draw, or take the array away', () => {
  const rng = new Rng(1);
  const weights = (get: () => number) => Object.defineProperty([1, 1], 1, { get });
  assert.throws(
    () =>
      rng.sampleWeighted(
        weights(() => assert.fail('mine')),
        1,
      ),
    /mine/,
  );
  const twin = rng.clone();
  const drawing = weights(() => rng.fill(new Float64Array(5000))[0]);
  const drawn = [1, twin.fill(new Float64Array(5000))[0]];
  assert.deepEqual(rng.sampleWeighted(drawing, 2), twin.sampleWeighted(drawn, 2));
  const out = new Float64Array(1 << 16);
  const thief = {
    name: 'normal',
    get parameters() {
      if (out.length > 0) detach(out.buffer);
      return [];
    },
  };
  rng.fill(out, thief);
  assert.equal(rng.save(), twin.save());
});

test('a progress report that throws stops its simulation', async () => {
  const onProgress = () => assert.fail('mine');
  await assert.rejects(simulateFile(slotFile, { seed: 1, rounds: 1e13, onProgress }), /mine/);
});

test('a simulation that is stopped at once rejects with the reason', async () => {
  const control = new AbortController();
  const run = simulateFile(slotFile, { seed: 1, rounds: 1e13, signal: control.signal });
  control.abort(new Error('mine'));
  await assert.rejects(run, /mine/);
});

test('a game may throw anything, overflow the stack, or call its dealer', async () => {
  const journal = join(scratch, 'mistakes.db');
  const dealer = await Dealer.open(journal);
  const deal = (id: string, play: (source: RoundSource) => unknown) =>
    dealer.play(
      defineGame({ name: id, version: '1', play: (source) => ({ outcome: play(source), win: 0 }) }),
      { id, stake: 1 },
    );
  const endless = (source: RoundSource): number => source.gamma(2) + endless(source);
  const throwing = (thrown: unknown) => () => {
    throw thrown;
  };
  const failing = [
    endless,
    () => 1n,
    ...[null, Object.create(null) as object, revoked.proxy, '\ud800'].map(throwing),
  ];
  for (const [index, play] of failing.entries())
    assert.equal((await deal(`failing-${index}`, play)).status, 'void');

  let inner: Promise<{ status: string }> | undefined;
  const outer = await deal('outer', (source) => {
    inner ??= deal('inner', (own) => own.float());
    return source.float();
  });
  assert.deepEqual([outer.status, (await inner)?.status], ['settled', 'settled']);

  const last = await deal('closing', () => void dealer.close());
  assert.equal(last.status, 'settled');
  await dealer.close();
  await assert.rejects(
    deal('late', () => 0),
    /closed/,
  );
  await assert.rejects(dealer.commitSeed('p'), /closed/);
  assert.equal((await verify(journal)).fault, undefined);
});
