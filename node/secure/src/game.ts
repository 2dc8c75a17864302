import type { Handle } from '../../shared/addon';
import { checkOptions } from '../../shared/options';
import { decode, encode } from './json';
import { native, type Hook, type RawGame } from './native';
import { RoundDraws, type RoundSource } from './sources';

/** All that the player has put into a round so far. Inputs and choices are JSON values. */
export interface Moves<Input, Choice> {
  stake: number;
  input: Input;
  decisions: Choice[];
}

export interface Position<Outcome> {
  /** A JSON value, with only what the player may see. */
  outcome: Outcome;
  /** Whole credits, 0 or more. */
  win: number;
  /** True while the round awaits a decision. */
  open?: boolean;
}

export interface Rules<Input, Outcome, Choice> {
  name: string;
  /** Must change whenever the same draws and moves could give another position. */
  version: string;
  /** Plays the round from its start, as a pure function. If it throws, the round is void. */
  play: (source: RoundSource, moves: Moves<Input, Choice>) => Position<Outcome>;
  /** Throws to refuse the newest move, which then leaves no record. `shown` is what the move answers. */
  check?: (moves: Moves<Input, Choice>, shown: Outcome | undefined) => void;
}

declare const types: unique symbol;

/** What `defineGame` and `loadGame` return. */
export interface Game<Input = unknown, Outcome = unknown, Choice = unknown> {
  readonly name: string;
  /** The SHA-256 by which the journal knows this version. */
  readonly hash: string;
  /** What a round of a game file costs. */
  readonly bet?: number;
  readonly [types]?: [Input, Outcome, Choice];
}

export interface SlotOutcome {
  win: number;
  spins: { stops: number[]; win: number }[];
}

export interface Workings {
  handle: Handle;
  hook?: Hook;
  /** The same, but it takes any outcome, since a record may hold what JSON made of one. */
  replayHook?: Hook;
  /** What `check` threw last. */
  refusal?: { thrown: unknown };
}

const workings = new WeakMap<Game, Workings>();

export function workingsOf(game: Game): Workings {
  const found = workings.get(game);
  if (found) return found;
  throw new TypeError('the game must come from defineGame or loadGame');
}

function register<Raw extends RawGame>({ handle, ...game }: Raw): Omit<Raw, 'handle'> {
  workings.set(Object.freeze(game), { handle });
  return game;
}

/** Never throws, since C++ goes on to record the failure. */
function messageOf(thrown: unknown): string {
  try {
    return String(thrown instanceof Error ? thrown.message : thrown);
  } catch {
    return 'the game threw a value that has no text';
  }
}

function refusePromise<Value>(returned: Value, name: string): Value {
  if (typeof (returned as Partial<PromiseLike<unknown>> | undefined)?.then !== 'function')
    return returned;
  // Nobody else will handle its rejection, which would end the process.
  Promise.resolve(returned).catch(() => undefined);
  throw new TypeError(`a game's ${name} must not return a promise`);
}

export function defineGame<Input = undefined, Outcome = unknown, Choice = never>(
  rules: Rules<Input, Outcome, Choice>,
): Game<Input, Outcome, Choice> {
  checkOptions(rules, 'a game', ['name', 'version', 'play', 'check']);
  const { play, check } = rules;
  for (const part of check === undefined ? [play] : [play, check]) {
    if (Object.prototype.toString.call(part) !== '[object Function]') {
      throw new TypeError("a game's play and check must be functions, and not async");
    }
  }
  const game = register(native.makeGame(rules.name, rules.version, check !== undefined));
  const own = workingsOf(game);
  const hookWith =
    (write: (outcome: Outcome) => string): Hook =>
    (ticket, stake, input, decisions, shown) => {
      try {
        const moves = {
          stake,
          input: decode(input) as Input,
          decisions: decisions.map(decode) as Choice[],
        };
        if (ticket === 0) {
          return void refusePromise(check?.(moves, decode(shown) as Outcome | undefined), 'check');
        }
        const {
          outcome,
          win,
          open = false,
        } = refusePromise(play(new RoundDraws(ticket), moves), 'play');
        return [write(outcome), win, open];
      } catch (thrown) {
        if (ticket === 0) own.refusal = { thrown };
        return messageOf(thrown);
      }
    };
  own.hook = hookWith((outcome) => encode(outcome, 'the outcome'));
  own.replayHook = hookWith((outcome) => JSON.stringify(outcome) ?? '');
  return game;
}

/** A TOML game file. The journal stores its rules, so its rounds replay from the journal alone. */
export async function loadGame(
  path: string,
): Promise<Game<unknown, SlotOutcome, never> & { readonly bet: number }> {
  return register(await native.loadGame(path));
}
