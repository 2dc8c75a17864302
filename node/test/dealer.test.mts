import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createCipheriv } from 'node:crypto';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  Dealer,
  defineGame,
  fair,
  loadGame,
  newRoundId,
  openRounds,
  replay,
  verify,
  type RoundSource,
} from '@seedlot/secure';
import { scratch, seedlot, slotFile, times } from './places.mjs';

const dice = (version: string, sides = 2 ** 50) =>
  defineGame({
    name: 'dice',
    version,
    play: (source) => ({ outcome: source.below(sides), win: 1 }),
  });

function withDealer(name: string, run: (dealer: Dealer, journal: string) => Promise<void>) {
  test(name, async () => {
    const journal = join(scratch, `${newRoundId()}.db`);
    const dealer = await Dealer.open(journal);
    await run(dealer, journal);
    await dealer.close();
  });
}

withDealer('a slot round dealt here replays with seedlot replay', async (dealer, journal) => {
  const game = await loadGame(slotFile);
  const dealt = await Promise.all(times(1500, (id) => dealer.play(game, { id: `r${id}` })));
  const best = dealt.reduce((a, b) => (a.win > b.win ? a : b));
  const shown = JSON.parse(seedlot('replay', journal, best.id, '--json')) as {
    win: number;
    spins: { stops: number[] }[];
  };
  assert.equal(shown.win, best.win);
  assert.deepEqual(
    shown.spins.map(({ stops }) => stops),
    best.outcome?.spins.map(({ stops }) => stops),
  );
  assert.equal((await replay(journal, best.id))?.verdict, 'same');
  const checked = await verify(journal, { mustHold: best.receipt });
  assert.deepEqual([checked.fault, checked.replayed], [undefined, 1500]);
  await assert.rejects(dealer.play(game, { id: 'cheap', stake: game.bet + 1 }), /costs/);
});

withDealer(
  "a round's words are the ChaCha20 keystream of its key, counted exactly",
  async (dealer, journal) => {
    const play = (source: RoundSource) => ({
      outcome: [source.nextU64(), ...source.fill(new BigUint64Array(2))].map(String),
      win: 0,
    });
    const { outcome } = await dealer.play(defineGame({ name: 'words', version: '1', play }), {
      id: 'a',
      stake: 0,
    });
    const { key } = JSON.parse(seedlot('replay', journal, 'a', '--json')) as { key: string };
    const stream = createCipheriv('chacha20', Buffer.from(key, 'hex'), Buffer.alloc(16)).update(
      Buffer.alloc(24),
    );
    assert.deepEqual(
      outcome,
      times(3, (word) => String(stream.readBigUInt64LE(8 * word))),
    );
    assert.equal((await replay(journal, 'a'))?.entries[0].draws, 3);
  },
);

withDealer(
  'one id has one outcome, and replay tells versions from changes',
  async (dealer, journal) => {
    const [first, second] = await Promise.all(
      times(2, () => dealer.play(dice('1'), { id: 'a', stake: 5 })),
    );
    assert.deepEqual(second, { ...first, repeated: true });
    await assert.rejects(dealer.play(dice('1'), { id: 'a', stake: 6 }), {
      code: 'SEEDLOT_CONFLICT',
    });
    const verdict = async (...games: ReturnType<typeof dice>[]) =>
      (await replay(journal, 'a', games))?.verdict;
    assert.equal(await verdict(dice('2'), dice('1')), 'same');
    assert.equal(await verdict(dice('2')), 'other_game_version');
    assert.equal(await verdict(dice('1', 6)), 'other_outcome');
    assert.equal(await verdict(), 'unknown_game');
    assert.equal(await replay(journal, 'b'), undefined);
  },
);

withDealer('a game that fails is void, and its source ends with it', async (dealer) => {
  let kept: RoundSource | undefined;
  const play = (source: RoundSource) => {
    kept = source;
    throw new Error('the reel fell off');
  };
  const broken = await dealer.play(defineGame({ name: 'broken', version: '1', play }), {
    id: 'a',
    stake: 1,
  });
  assert.equal(broken.status, 'void');
  assert.match(broken.reason ?? '', /the reel fell off/);
  assert.throws(() => kept?.float(), /the round is over/);
  const fractional = defineGame({
    name: 'half',
    version: '1',
    play: () => ({ outcome: 0, win: 0.5 }),
  });
  assert.match((await dealer.play(fractional, { id: 'b', stake: 1 })).reason ?? '', /win must be/);
  for (const bet of [
    null,
    {},
    { id: 7, stake: 1 },
    { id: 'c', stake: 0.5 },
    { id: '\ud800', stake: 1 },
    { id: 'c', stak: 1 },
  ]) {
    await assert.rejects(dealer.play(dice('1'), bet as never), /TypeError|RangeError/);
  }
});

withDealer('a round with decisions carries on under another dealer', async (dealer, journal) => {
  class IllegalMove extends Error {}
  const cards = defineGame<undefined, number[], 'hit' | 'stand'>({
    name: 'cards',
    version: '1',
    check({ decisions }) {
      if (decisions.some((choice) => choice !== 'hit' && choice !== 'stand'))
        throw new IllegalMove();
    },
    play(source, { decisions }) {
      const hand = source
        .shuffle(times(52, (card) => card))
        .slice(0, 1 + decisions.filter((choice) => choice === 'hit').length);
      return { outcome: hand, win: 0, open: !decisions.includes('stand') };
    },
  });
  const opened = await dealer.play(cards, { id: 'a', stake: 1 });
  await dealer.play(cards, { id: 'b', stake: 1 });
  await dealer.close();
  await assert.rejects(dealer.play(cards, { id: 'c', stake: 1 }), /closed/);

  const next = await Dealer.open(journal, { mustHold: opened.receipt });
  assert.deepEqual(
    (await openRounds(journal)).map(({ id }) => id),
    ['a', 'b'],
  );
  assert.deepEqual((await next.resume(cards, 'a')).outcome, opened.outcome);
  await assert.rejects(
    next.decide(cards, { id: 'a', step: 1, choice: 'peek' as 'hit' }),
    IllegalMove,
  );
  const hit = await next.decide(cards, { id: 'a', step: 1, choice: 'hit' });
  assert.deepEqual([hit.outcome?.length, hit.outcome?.[0]], [2, opened.outcome?.[0]]);
  assert.equal((await next.decide(cards, { id: 'a', step: 2, choice: 'stand' })).status, 'settled');
  assert.equal((await replay(journal, 'a', [cards]))?.verdict, 'same');
  assert.equal((await next.correct({ id: 'a', number: 1, reason: 'goodwill', win: 5 })).win, 5);
  assert.equal((await next.cancel('b', 'abandoned')).status, 'void');
  await next.close();
});

withDealer('a player recomputes provably fair rounds from the revealed seed', async (dealer) => {
  const game = defineGame({
    name: 'dice',
    version: '1',
    play: (source) => ({ outcome: fair.dice(source), win: 0 }),
  });
  const { commitment } = await dealer.commitSeed('p');
  await dealer.setClientSeed('p', commitment, 'lucky');
  const dealt = await Promise.all(
    times(5, (id) =>
      dealer.play(game, { id: `r${id}`, player: 'p', stake: 1, provablyFair: true }),
    ),
  );
  const { revealedSeed } = await dealer.rotateSeed('p', commitment);
  assert.equal(fair.commitmentOf(revealedSeed), commitment);
  assert.deepEqual(dealt.map((round) => round.fair?.nonce).sort(), [0, 1, 2, 3, 4]);
  for (const round of dealt)
    assert.equal(
      fair.recompute(revealedSeed, 'lucky', round.fair!.nonce, fair.dice),
      round.outcome,
    );
});

test('libpq is loaded when an address needs it', async () => {
  const absent = `postgresql:///journal?host=${scratch}`;
  await assert.rejects(Dealer.open(absent, { patience: 0 }), /\.s\.PGSQL|built without/);
});

test("libpq's OpenSSL takes nothing from Node's", () => {
  const script = `
    import { Dealer } from '${import.meta.resolve('@seedlot/secure')}';
    await Dealer.open(process.argv[1], { patience: 0 }).catch((error) => console.log(error.message));`;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--input-type=module', '-e', script, `postgresql:///journal?host=${scratch}`],
    { env: { ...process.env, LD_DEBUG: 'bindings' }, encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  if (stdout.includes('built without')) return;
  const owners = [...stderr.matchAll(/file \S*libssl\S* \S+ to (\S+) .*`EVP_/g)].map(
    (found) => found[1],
  );
  assert.ok(owners.length > 0);
  for (const owner of new Set(owners)) assert.match(String(owner), /libcrypto/);
});
