// Provably fair games, in the mappings that players' verifiers use. These are slightly biased, so a
// game that is free to choose should call `below`.
import { native } from './native';
import { RoundDraws, type RoundSource } from './sources';

const mapped = <Value>(source: RoundSource, name: string, size?: number, firstTile?: number) =>
  native.fairGame<Value>(RoundDraws.ticketOf(source), name, size, firstTile);

/** Runs `use` on the stream of a past bet, from any operator's revealed seed. */
export function recompute<Value>(
  serverSeed: string,
  clientSeed: string,
  nonce: number | bigint,
  use: (source: RoundSource) => Value,
): Value {
  return native.withFairStream(serverSeed, clientSeed, nonce, (ticket) =>
    use(new RoundDraws(ticket)),
  );
}

/** SHA-256 of the seed's text. */
export const commitmentOf = (serverSeed: string) => native.commitmentOf(serverSeed);
/** Why rounds from this seed could be foreseen, if its length alone shows that they could. */
export const weaknessOf = (serverSeed: string) => native.weaknessOf(serverSeed);

/** The roll in hundredths, 0 to 10000. */
export const dice = (source: RoundSource) => mapped<number>(source, 'dice');
/** The multiplier in hundredths. */
export const limbo = (source: RoundSource) => mapped<number>(source, 'limbo');
/** The same by the formula in Stake's documentation, which differs on about 1 bet in 300. */
export const stakeLimbo = (source: RoundSource) => mapped<number>(source, 'stakeLimbo');
export const roulette = (source: RoundSource) => mapped<number>(source, 'roulette');
export const wheel = (source: RoundSource, segments: number) =>
  mapped<number>(source, 'wheel', segments);
/** 'L' or 'R' for each row. */
export const plinko = (source: RoundSource, rows: number) => mapped<string>(source, 'plinko', rows);
/** The tiles of 1 to 24 mines, in the order drawn. */
export const mines = (source: RoundSource, count: number, firstTile = 0) =>
  mapped<number[]>(source, 'mines', count, firstTile);
export const keno = (source: RoundSource) => mapped<number[]>(source, 'keno');
/** From an endless shoe, such as '10H' or 'AS'. */
export const cards = (source: RoundSource, count: number) =>
  mapped<string[]>(source, 'cards', count);
/** The hand, then the replacements. */
export const videoPoker = (source: RoundSource) => mapped<string[]>(source, 'videoPoker');

/** A crash game's multiplier in hundredths. */
export const crashPoint = (formula: 'stake' | 'bustabit', hash: string, salt: string) =>
  native.crashPoint(formula, hash, salt);
export const previousHash = (hash: string) => native.previousHash(hash);
/** How many steps of `previousHash` lead from `hash` to `end`; undefined if `maxSteps` do not. */
export const stepsBetween = async (hash: string, end: string, maxSteps: number) =>
  native.stepsBetween(hash, end, maxSteps);
