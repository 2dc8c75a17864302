// Nothing is recorded that a game did not mean, and nothing on record is hidden.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import * as secure from '@seedlot/secure';
import { scratch, seedlot } from './places.mjs';

const { Dealer, defineGame, newRoundId, replay, verify } = secure;
const newJournal = () => join(scratch, `${newRoundId()}.db`);

const returning = (outcome: unknown, win = 0) =>
  defineGame<unknown>({ name: 'fixed', version: '1', play: () => ({ outcome, win }) });

const twoSteps = defineGame<undefined, number, string>({
  name: 'steps',
  version: '1',
  play: (source, { decisions }) => ({
    outcome: source.below(1e9),
    win: 5,
    open: decisions.length === 0,
  }),
});

/** Stops in the game, for the request that it is given. */
const stoppingWorker = `
  const { parentPort, workerData: { from, journal, request, exits } } = require('node:worker_threads');
  import(from).then(async ({ Dealer, defineGame }) => {
    const game = defineGame({ name: 'steps', version: '1', play() {
      if (exits) process.exit();
      parentPort.postMessage('playing');
      for (;;);
    } });
    const dealer = await Dealer.open(journal);
    await (request.step ? dealer.decide(game, request) : dealer.play(game, request));
  });`;

test('a worker that ends in mid-game records nothing, and the round resumes', async () => {
  const journal = newJournal();
  const dealer = await Dealer.open(journal);
  const opened = await dealer.play(twoSteps, { id: 'open', stake: 1 });
  const from = import.meta.resolve('@seedlot/secure');
  for (const exits of [false, true]) {
    for (const request of [
      { id: 'new', stake: 1 },
      { id: 'open', step: 1, choice: 'go' },
    ]) {
      const worker = new Worker(stoppingWorker, {
        eval: true,
        workerData: { from, journal, request, exits },
      });
      await once(worker, exits ? 'exit' : 'message');
      await worker.terminate();
    }
  }
  assert.equal((await verify(journal)).head, opened.receipt);
  const settled = await dealer.decide(twoSteps, { id: 'open', step: 1, choice: 'go' });
  assert.deepEqual([settled.status, settled.outcome], ['settled', opened.outcome]);
  await dealer.close();
});

test('a value that JSON would alter is refused', async () => {
  const journal = newJournal();
  const dealer = await Dealer.open(journal);
  const misfits = [
    new Set([1]),
    { hand: new Map() },
    [NaN],
    { a: [{ b: -Infinity }] },
    [undefined],
    new Array(1),
    new Uint8Array(2),
    { call() {} },
    new Date(NaN),
    1n,
  ];
  for (const value of misfits) {
    await assert.rejects(
      dealer.play(returning(0), { id: 'input', stake: 1, input: value }),
      /the input holds/,
    );
    const shown = await dealer.play(returning(value), { id: newRoundId(), stake: 1 });
    assert.deepEqual([shown.status, shown.outcome], ['void', undefined]);
    assert.match(shown.reason ?? '', /the outcome holds .*, which JSON cannot record/);
  }
  assert.equal(await replay(journal, 'input'), undefined);

  class Card {
    rank = 7;
  }
  const fits = { card: new Card(), when: new Date(0), unset: undefined, none: [null] };
  assert.deepEqual((await dealer.play(returning(fits), { id: 'fits', stake: 1 })).outcome, {
    card: { rank: 7 },
    when: '1970-01-01T00:00:00.000Z',
    none: [null],
  });
  await dealer.close();
});

test('a round whose outcome was recorded as JSON altered it still replays', async () => {
  const journal = newJournal();
  const dealer = await Dealer.open(journal);
  await dealer.play(returning([{}, null]), { id: 'a', stake: 1 });
  assert.equal((await replay(journal, 'a', [returning([new Set(), NaN])]))?.verdict, 'same');
  await dealer.close();
});

test('a negative win does not settle, and a promise allows no move', async () => {
  const journal = newJournal();
  const dealer = await Dealer.open(journal);
  const negative = await dealer.play(returning(0, -500), { id: 'a', stake: 1 });
  assert.deepEqual([negative.status, negative.win], ['void', 0]);
  await assert.rejects(dealer.correct({ id: 'a', number: 1, reason: 'r', win: -1 }), /0 or more/);

  const late = (): unknown => Promise.reject(new Error('illegal'));
  const game = defineGame({
    name: 'late',
    version: '1',
    check: late,
    play: () => ({ outcome: 0, win: 0 }),
  });
  await assert.rejects(dealer.play(game, { id: 'b', stake: 1 }), /must not return a promise/);
  assert.equal(await replay(journal, 'b'), undefined);
  await dealer.close();
});

test('a correction is shown with its round', async () => {
  const dealer = await Dealer.open(newJournal());
  const game = returning('dealt', 5);
  assert.equal((await dealer.play(game, { id: 'a', stake: 1 })).correction, undefined);
  const correction = { number: 1, reason: 'short paid', win: 500, outcome: { due: true } };
  await dealer.correct({ id: 'a', ...correction });
  for (const shown of [
    await dealer.resume(game, 'a'),
    await dealer.play(game, { id: 'a', stake: 1 }),
  ]) {
    assert.deepEqual([shown.win, shown.correction], [5, correction]);
  }
  await dealer.close();
});

test('a backup is dealt from only after restore, and strict verifying fails on the unchecked', async () => {
  const [journal, copy] = [newJournal(), newJournal()];
  const dealer = await Dealer.open(journal);
  await dealer.commitSeed('p');
  const { receipt } = await dealer.play(twoSteps, { id: 'open', stake: 1 });
  readFileSync(journal);
  assert.equal(await secure.backup(journal, copy), receipt);
  assert.equal(statSync(copy).mode & 0o777, 0o600);
  await dealer.close();

  assert.equal((await verify(copy)).notChecked, '1 of 1 rounds could not be replayed');
  assert.equal((await verify(copy, { strict: true })).fault?.kind, 'not_checked');
  await assert.rejects(Dealer.open(copy), { code: 'SEEDLOT_CONFLICT' });
  const { head, ...done } = await secure.restore(copy);
  assert.deepEqual(done, { lastKept: receipt, cancelled: ['open'], retiredSeeds: 1 });
  await (await Dealer.open(copy, { mustHold: head })).close();
  assert.match(seedlot('verify', copy, '--strict'), /intact/);
});
