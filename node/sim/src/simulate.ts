import { checkOptions } from '../../shared/options';
import { native } from './native';
import { originOf, type Rng } from './rng';
import { batchRounds, RoundRng } from './rounds';
import { planKeys, planOf, type PlanOptions } from './plan';
import { summaryOf, type Simulation } from './results';

export interface SimulateOptions extends PlanOptions {
  /** What a round costs, in whole credits. */
  bet: number;
  /** Both go into the baseline. */
  name?: string;
  version?: string;
}

/**
 * Plays a function over round ids on this thread. It returns the round's win in whole credits, and
 * must not keep its source, which moves on to the next round.
 */
export function simulate(
  play: (source: Rng, id: number) => number,
  options: SimulateOptions,
): Simulation {
  if (typeof play !== 'function')
    throw new TypeError('the game must be a function; for a file call simulateFile');
  checkOptions(options, "simulate's options", [...planKeys, 'bet', 'name', 'version']);
  const { rounds, first = 0, bet, name = 'game', version = '' } = options;
  if (typeof name !== 'string' || typeof version !== 'string')
    throw new TypeError('name and version must be strings');
  const plan = planOf(options);
  const tally = native.makeTally(plan, bet);
  const source = new RoundRng(originOf(options.engine), plan);
  const wins = new Float64Array(batchRounds);
  for (let done = 0; done < rounds; done += batchRounds) {
    const count = Math.min(batchRounds, rounds - done);
    source.openBatch(done, count);
    playBatch(play, source, first + done, wins, count);
    native.addWins(tally, wins, count);
  }
  return summaryOf(native.summarize(tally, name, version, source.engine, source.wordsDrawn()));
}

function playBatch(
  play: (source: Rng, id: number) => number,
  source: RoundRng,
  first: number,
  wins: Float64Array,
  count: number,
): void {
  let index = 0;
  try {
    for (; index < count; index++) {
      source.enter(index);
      const win = play(source, first + index);
      if (!Number.isSafeInteger(win) || win < 0) {
        throw new RangeError(`the win must be whole credits from 0, not ${String(win)}`);
      }
      wins[index] = win;
    }
  } catch (cause) {
    throw new Error(
      `round ${first + index}: ${cause instanceof Error ? cause.message : String(cause)}`,
      { cause },
    );
  }
}
