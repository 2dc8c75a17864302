import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Replay, Result } from '@seedlot/secure';
import { compareBaseline } from '@seedlot/sim';
import { bet } from '../example/game.mjs';
import { baseline, run } from '../example/simulation.mjs';
import { inCheckout, scratch } from './places.mjs';

test("the example's simulation matches its baseline and its exact return", () => {
  const { matches, text } = compareBaseline(baseline, run);
  assert.ok(matches, text);
  const exact = (64 * 30 + 27 * 100 + 8 * 400 + 1900) / 1000 / bet;
  assert.ok(Math.abs(run.rtp - exact) < run.rtpInterval.high - run.rtpInterval.low);
});

test('the example server spins and replays', async (context) => {
  const server = spawn(
    process.execPath,
    [inCheckout('node/build/example/server.mjs'), join(scratch, 'rounds.db'), '0'],
    { stdio: ['ignore', 'pipe', 'inherit'] },
  );
  context.after(() => server.kill());
  const address = String((await once(server.stdout, 'data'))[0]).trim();
  const ask = (method: string, path: string) => fetch(address + path, { method });
  const spun = (await (await ask('POST', '/spin?id=a&player=p')).json()) as Result;
  const again = (await (await ask('GET', '/replay?id=a')).json()) as Replay;
  assert.deepEqual(
    [spun.status, again.verdict, again.entries[0].outcome],
    ['settled', 'same', spun.outcome],
  );
  assert.equal((await ask('POST', '/spin?id=a&player=q')).status, 409);
  assert.equal((await ask('POST', '/spin')).status, 400);
  assert.equal((await ask('GET', '/replay?id=b')).status, 404);
});
