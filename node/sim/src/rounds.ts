// One source that moves from round to round, whose first words C++ draws for many rounds at once.
import { Header, Layout, newBlock } from '../../shared/block';
import { newStamp } from '../../shared/words';
import { native, type Plan } from './native';
import { Placed, Rng } from './rng';

export const batchRounds = 256;
const mostOpeningWords = 128;
const firstPlace = Layout.firstWord + Layout.mostWords;

export class RoundRng extends Rng {
  readonly #memory: Int32Array;
  readonly #plan: Plan;
  readonly #current: { round: number };
  #words = 2;
  #batchStart = 0;
  #batchStamp = 0;
  #batchEnd = 0;
  #overruns = 0;
  #opened = 0;

  constructor(origin: number, plan: Plan) {
    const memory = newBlock(
      origin,
      Layout.mostWords + batchRounds * (Layout.states + mostOpeningWords),
    );
    const current = { round: 0 };
    const [seed, , first, direct] = plan;
    const seedOfRound = () => {
      const id = BigInt(first) + BigInt(current.round);
      return direct ? id : native.childSeed(seed, id);
    };
    super(new Placed(origin, seedOfRound, memory) as never);
    this.#memory = memory;
    this.#plan = plan;
    this.#current = current;
  }

  /** Prepares up to `batchRounds` rounds, after `done` of the plan's. */
  openBatch(done: number, rounds: number): void {
    if (16 * this.#overruns > batchRounds)
      this.#words = Math.min(2 * this.#words, mostOpeningWords);
    this.#overruns = 0;
    const block = this.block();
    this.#opened -= block[Header.end] - block[Header.next];
    native.openRounds(block, this.#plan, done, rounds, firstPlace, this.#words);
    block[Header.next] = block[Header.end];
    this.#batchStart = done;
    this.#batchStamp = newStamp();
    this.#batchEnd = this.#memory[Header.end];
  }

  /** Goes to the first draw of that round of the batch. */
  enter(index: number): void {
    if (this.#memory[Header.run] < firstPlace) this.#overruns++;
    const place = firstPlace + index * (Layout.states + this.#words);
    this.#opened +=
      this.#words - this.enterRun(place, this.#words, this.#batchStamp, this.#batchEnd);
    this.#current.round = this.#batchStart + index;
  }

  /** By all the rounds so far. */
  wordsDrawn(): number {
    const block = this.block();
    const fetched = (block[Header.fetchedLow] >>> 0) + 2 ** 32 * block[Header.fetchedHigh];
    return this.#opened + fetched - (block[Header.end] - block[Header.next]);
  }
}
