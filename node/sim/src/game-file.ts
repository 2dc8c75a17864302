import type { Handle } from '../../shared/addon';
import { checkOptions } from '../../shared/options';
import { native } from './native';
import { planKeys, planOf, type PlanOptions } from './plan';
import { summaryOf, type Simulation } from './results';

export interface SimulateFileOptions extends PlanOptions {
  /** One for each processor by default. The result does not depend on it. */
  threads?: number;
  /** Stops the run, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called ten times a second with the rounds complete. If it throws, the run rejects. */
  onProgress?: (rounds: number) => void;
}

export interface FileSimulation extends Simulation {
  /** What `seedlot simulate --json` prints. */
  report: Record<string, unknown>;
}

/** The runs' controls. No thread may still be at work when `process.exit` destroys C++'s objects. */
const running = new Set<Handle>();
const stopAll = () => running.forEach((control) => native.stopAndWait(control));

/** Simulates a TOML game file off the main thread. */
export async function simulateFile(
  path: string,
  options: SimulateFileOptions,
): Promise<FileSimulation> {
  checkOptions(options, "simulateFile's options", [...planKeys, 'threads', 'signal', 'onProgress']);
  const { engine = 'rng', threads = 0, signal, onProgress } = options;
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw new TypeError('onProgress must be a function');
  signal?.throwIfAborted();
  const control = native.makeControl();
  const stop = () => native.stop(control);
  signal?.addEventListener('abort', stop);
  if (running.size === 0) process.on('exit', stopAll);
  running.add(control);
  let failure: { thrown: unknown } | undefined;
  const report = () => {
    try {
      if (!failure) onProgress?.(native.roundsDone(control));
    } catch (thrown) {
      failure = { thrown };
      stop();
    }
  };
  const timer = onProgress && setInterval(report, 100);
  try {
    // A run that is stopped before its first round fails, but the reason for stopping comes first.
    const raw = await native
      .simulateFile(path, planOf(options), engine, threads, control)
      .finally(() => {
        if (failure) throw failure.thrown;
        signal?.throwIfAborted();
      });
    return { ...summaryOf(raw), report: JSON.parse(raw.report) as Record<string, unknown> };
  } finally {
    clearInterval(timer);
    running.delete(control);
    if (running.size === 0) process.off('exit', stopAll);
    signal?.removeEventListener('abort', stop);
  }
}

/** What `seedlot rtp --json` prints. `rtp` is null if a cap on wins keeps it from being exact. */
export async function exactReturn(
  path: string,
): Promise<{ rtp: number | null } & Record<string, unknown>> {
  return JSON.parse(await native.exactReturn(path)) as { rtp: number | null };
}
