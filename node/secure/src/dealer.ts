import type { Handle } from '../../shared/addon';
import { checkOptions } from '../../shared/options';
import { Commits } from './commits';
import { workingsOf, type Game } from './game';
import { decode, encode } from './json';
import { native, type RawResult } from './native';
import type { Result, Rotation, SeedState } from './records';

export interface DealerOptions {
  /** How a round's draws are made and recorded; `chacha20` by default. */
  scheme?: 'chacha20' | 'log';
  /** A receipt. A journal that lacks its entry, as one restored from a backup would, is refused. */
  mustHold?: string;
  /** Milliseconds to wait for a lock or a lost server; 30,000 by default. */
  patience?: number;
}

export type Bet<Input> = {
  /** One id has one outcome, so a request can safely be sent again. */
  id: string;
  player?: string;
  /** Whole credits. It may be left out for a game file, whose `bet` it then is. */
  stake?: number;
  /** Deal from the player's server seed, client seed and next nonce. */
  provablyFair?: boolean;
} & (undefined extends Input ? { input?: Input } : { input: Input });

export interface Decision<Choice> {
  id: string;
  /** One more than the step of the result that it answers. */
  step: number;
  choice: Choice;
  /** What it adds to the round's stake. */
  stake?: number;
}

export interface Correction {
  id: string;
  /** Counts the round's corrections from 1, so that one sent twice is recorded once. */
  number: number;
  reason: string;
  win: number;
  outcome?: unknown;
}

/** A time-ordered UUID, which keeps a large journal quicker than a random one does. */
export const newRoundId = (): string => native.newRoundId();

function decoded<Outcome>(raw: RawResult): Result<Outcome> {
  if (raw.correction) raw.correction.outcome = decode(raw.correction.outcome as string);
  return Object.assign(raw, { outcome: decode(raw.outcome) as Outcome });
}

/** Deals live rounds, and gives out no outcome before its record is durable. */
export class Dealer {
  readonly #handle: Handle;
  readonly #commits: Commits;
  /** The last of the other requests. They take turns, so as to hold one thread of Node's pool. */
  #upkeep: Promise<unknown> = Promise.resolve();
  #closed: Promise<void> | undefined;

  private constructor(handle: Handle) {
    this.#handle = handle;
    this.#commits = new Commits(handle);
  }

  /** The address is an SQLite file's path or postgresql://. Creates the journal if there is none. */
  static async open(address: string, options: DealerOptions = {}): Promise<Dealer> {
    checkOptions(options, "a dealer's options", ['scheme', 'mustHold', 'patience']);
    return new Dealer(
      await native.openDealer(address, options.scheme, options.mustHold, options.patience),
    );
  }

  /** Deals a round. If its id is on record with the same terms, the first result comes back. */
  async play<Input, Outcome, Choice>(
    game: Game<Input, Outcome, Choice>,
    bet: Bet<Input>,
  ): Promise<Result<Outcome>> {
    checkOptions(bet, 'a bet', ['id', 'player', 'stake', 'input', 'provablyFair']);
    const rules = workingsOf(game);
    const { id, player = '', stake = game.bet, provablyFair = false } = bet;
    const input = encode(bet.input, 'the input');
    const start = () =>
      native.startPlay(
        this.#open(),
        rules.handle,
        rules.hook,
        id,
        player,
        stake,
        input,
        provablyFair,
      );
    return decoded(await this.#commits.run(rules, start));
  }

  /** Takes an open round one step on, with the same draws. */
  async decide<Input, Outcome, Choice>(
    game: Game<Input, Outcome, Choice>,
    decision: Decision<Choice>,
  ): Promise<Result<Outcome>> {
    checkOptions(decision, 'a decision', ['id', 'step', 'choice', 'stake']);
    const rules = workingsOf(game);
    const { id, step, stake = 0 } = decision;
    const choice = encode(decision.choice, 'the choice');
    const start = () =>
      native.startDecision(this.#open(), rules.handle, rules.hook, id, step, choice, stake);
    return decoded(await this.#commits.run(rules, start));
  }

  /** The newest step of a round, to show again after an interruption. */
  async resume<Input, Outcome, Choice>(
    game: Game<Input, Outcome, Choice>,
    id: string,
  ): Promise<Result<Outcome>> {
    return decoded(
      await this.#inTurn((dealer) => native.resume(dealer, id, workingsOf(game).handle)),
    );
  }

  /** Voids an open round. */
  async cancel(id: string, reason: string): Promise<Result> {
    return decoded(await this.#inTurn((dealer) => native.cancel(dealer, id, reason)));
  }

  /** Adds a correction to a finished round, whose own entries stay as they are. */
  async correct(correction: Correction): Promise<Result> {
    checkOptions(correction, 'a correction', ['id', 'number', 'reason', 'win', 'outcome']);
    const { id, number, reason, win } = correction;
    const outcome = encode(correction.outcome, 'the outcome');
    return decoded(
      await this.#inTurn((dealer) => native.correct(dealer, id, number, reason, win, outcome)),
    );
  }

  /** The player's active server seed, which is first made and committed to if there is none. */
  commitSeed(player: string): Promise<SeedState> {
    return this.#inTurn((dealer) => native.commitSeed(dealer, player));
  }

  setClientSeed(player: string, commitment: string, clientSeed: string): Promise<SeedState> {
    return this.#inTurn((dealer) => native.setClientSeed(dealer, player, commitment, clientSeed));
  }

  /** Reveals that server seed and commits to a new one. Refused while an open round depends on it. */
  rotateSeed(player: string, commitment: string): Promise<Rotation> {
    return this.#inTurn((dealer) => native.rotateSeed(dealer, player, commitment));
  }

  /** Finishes the requests under way, refuses new ones and closes the store. */
  close(): Promise<void> {
    this.#closed ??= this.#upkeep
      .then(() => this.#commits.idle)
      .then(() => native.closeDealer(this.#handle));
    return this.#closed;
  }

  #open(): Handle {
    if (this.#closed) throw new Error('the dealer is closed');
    return this.#handle;
  }

  async #inTurn<Answer>(ask: (dealer: Handle) => Promise<Answer>): Promise<Answer> {
    const dealer = this.#open();
    const answer = this.#upkeep.then(() => ask(dealer));
    this.#upkeep = answer.catch(() => undefined);
    return answer;
  }
}
