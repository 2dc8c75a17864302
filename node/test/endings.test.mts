// Threads and processes that are ended while an addon is at work.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { inCheckout, slotFile } from './places.mjs';

/** Runs a script, and returns its exit status. One that hangs is killed, and gives the signal. */
function statusOf(script: string): number | string | null {
  const { status, signal } = spawnSync(process.execPath, ['-e', script], {
    cwd: inCheckout('node'),
    stdio: 'inherit',
    timeout: 60_000,
    killSignal: 'SIGKILL',
  });
  return status ?? signal;
}

/** A script that runs `work` in a worker, and `then` on the main thread once that calls `ready`. */
function besideWorker(work: string, then: string): string {
  const ready = "const ready = () => require('node:worker_threads').parentPort.postMessage(0);";
  return `const { Worker } = require('node:worker_threads');
          const worker = new Worker(${JSON.stringify(ready + work)}, { eval: true });
          worker.once('message', () => { ${then} });`;
}

const terminate = 'worker.terminate().then(() => { process.exitCode = 7; })';

test('a worker can be terminated while the addon waits for its JavaScript', () => {
  const work = `const { fair } = require('@seedlot/secure');
                fair.recompute('server', 'client', 0, () => {
                  for (ready(); ; );
                });`;
  assert.equal(statusOf(besideWorker(work, terminate)), 7);
});

test('a worker can be terminated while its calls are being refused', () => {
  const work = `const rng = new (require('@seedlot/sim').Rng)(1);
                for (ready(); ; ) try { rng.discard(-1); } catch {}`;
  assert.equal(statusOf(besideWorker(work, terminate)), 7);
});

const endlessRun = `require('@seedlot/sim').simulateFile(${JSON.stringify(slotFile)}, {
                      seed: 1, rounds: 1e15, threads: 2, onProgress: (rounds) => rounds && ready(),
                    });`;

test('terminating a worker stops its simulation', () => {
  assert.equal(statusOf(besideWorker(endlessRun, terminate)), 7);
});

test("the process exits during a worker's simulation", () => {
  assert.equal(statusOf(besideWorker(endlessRun, 'process.exit(7)')), 7);
});

test('the process exits during a simulation of its own', () => {
  assert.equal(statusOf(`const ready = () => process.exit(7); ${endlessRun}`), 7);
});
