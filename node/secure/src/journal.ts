// Reading a journal, also while dealers write to it. None of this creates or changes one.
import { checkOptions } from '../../shared/options';
import { workingsOf, type Game } from './game';
import { decode } from './json';
import { native, type RawEntry } from './native';
import type { Entry, Replay, Verification } from './records';

const entryOf = (raw: RawEntry): Entry => ({
  ...raw,
  input: decode(raw.input),
  outcome: decode(raw.outcome),
});

/**
 * Plays a recorded round again and compares. `games` are your own, in any number of versions; a game
 * file's round needs none. Resolves to undefined if there is no such round.
 */
export async function replay(
  address: string,
  id: string,
  games: readonly Game[] = [],
): Promise<Replay | undefined> {
  const written = games.filter((game) => workingsOf(game).hook);
  const round = await native.findRound(address, id);
  if (!round) return undefined;
  const [opening] = round.entries;
  const versions = written.filter(({ name }) => name === opening.game);
  const game = versions.find(({ hash }) => hash === opening.gameHash) ?? versions.at(0);
  let { report } = round;
  if (game && report.verdict !== 'same') {
    const { handle, replayHook } = workingsOf(game);
    report = native.replay(round.handle, handle, replayHook!);
  }
  return { ...report, status: round.status, entries: round.entries.map(entryOf) };
}

/** The first entries of the rounds that await a decision, oldest first. */
export async function openRounds(address: string): Promise<Entry[]> {
  return (await native.openRounds(address)).map(entryOf);
}

/**
 * Checks the chain, which must pass through the receipt `mustHold`, and replays game files' rounds.
 * With `strict`, whatever could not be checked is a fault.
 */
export async function verify(
  address: string,
  options: { mustHold?: string; strict?: boolean } = {},
): Promise<Verification> {
  checkOptions(options, "verify's options", ['mustHold', 'strict']);
  return native.verify(address, options.mustHold, options.strict ?? false);
}
