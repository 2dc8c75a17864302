// Groups steps: all that start during one commit, or one turn of the event loop, share the next.
import { setImmediate } from 'node:timers/promises';
import type { Handle } from '../../shared/addon';
import type { Workings } from './game';
import { native, type RawResult } from './native';

interface Waiting {
  step: Handle;
  rules: Workings;
  /** What the game's `check` threw for this step, which C++ knows only as a message. */
  refusal: Workings['refusal'];
  resolve: (result: RawResult) => void;
  reject: (failure: unknown) => void;
}

/** The most steps that are advanced before the event loop gets a turn. */
const slice = 512;

function takeRefusal(rules: Workings): Workings['refusal'] {
  const { refusal } = rules;
  rules.refusal = undefined;
  return refusal;
}

export class Commits {
  /** Resolves once no step is waiting. */
  idle: Promise<void> = Promise.resolve();
  #waiting: Waiting[] = [];
  #running = false;

  constructor(private readonly dealer: Handle) {}

  run(rules: Workings, start: () => Handle): Promise<RawResult> {
    return new Promise((resolve, reject) => {
      let step;
      try {
        step = start();
      } catch (failure) {
        throw (takeRefusal(rules) ?? { thrown: failure }).thrown;
      }
      this.#waiting.push({ step, rules, refusal: takeRefusal(rules), resolve, reject });
      if (!this.#running) this.idle = this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      await setImmediate();
      const group = this.#waiting;
      this.#waiting = [];
      try {
        await native.commit(this.dealer);
        for (let index = 0; index < group.length; index++) {
          if (index % slice === slice - 1) await setImmediate();
          this.#advance(group[index]);
        }
      } catch (failure) {
        for (const { reject } of group) reject(failure);
      }
    }
    this.#running = false;
  }

  #advance(waiting: Waiting): void {
    try {
      const result = native.advance(waiting.step, waiting.rules.hook);
      waiting.refusal = takeRefusal(waiting.rules) ?? waiting.refusal;
      if (result) waiting.resolve(result);
      else this.#waiting.push(waiting);
    } catch (failure) {
      const refusal = takeRefusal(waiting.rules) ?? waiting.refusal;
      const fromJournal = (failure as { code?: string }).code !== undefined;
      waiting.reject(refusal && !fromJournal ? refusal.thrown : failure);
    }
  }
}
