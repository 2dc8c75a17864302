// The functions of secure/native/. Inputs, choices and outcomes cross as text.
import { addon, type Handle } from '../../shared/addon';
import type {
  Entry,
  Replay,
  Restoration,
  Result,
  Rotation,
  SeedState,
  Verification,
} from './records';

/** Runs a JavaScript game for the addon; secure/native/live.hpp has the terms. */
export type Hook = (
  ticket: number,
  stake: number,
  input: string,
  decisions: string[],
  shown: string,
) => unknown;

export type RawResult = Result<string>;
export type RawEntry = Entry & { input: string; outcome: string };
type Report = Pick<Replay, 'verdict' | 'explanation'>;

export interface RawGame {
  handle: Handle;
  name: string;
  hash: string;
}

interface SecureAddon {
  refresh(): void;
  makeGame(name: string, version: string, checks: boolean): RawGame;
  loadGame(path: string): Promise<RawGame & { bet: number }>;
  openDealer(
    address: string,
    scheme?: string,
    mustHold?: string,
    patience?: number,
  ): Promise<Handle>;
  closeDealer(dealer: Handle): Promise<void>;
  startPlay(
    dealer: Handle,
    game: Handle,
    hook: Hook | undefined,
    id: string,
    player: string,
    stake: unknown,
    input: string,
    fair: boolean,
  ): Handle;
  startDecision(
    dealer: Handle,
    game: Handle,
    hook: Hook | undefined,
    id: string,
    step: number,
    choice: string,
    stake: number,
  ): Handle;
  advance(step: Handle, hook: Hook | undefined): RawResult | undefined;
  commit(dealer: Handle): Promise<void>;
  resume(dealer: Handle, id: string, game: Handle): Promise<RawResult>;
  cancel(dealer: Handle, id: string, reason: string): Promise<RawResult>;
  correct(
    dealer: Handle,
    id: string,
    number: number,
    reason: string,
    win: number,
    outcome: string,
  ): Promise<RawResult>;
  commitSeed(dealer: Handle, player: string): Promise<SeedState>;
  setClientSeed(
    dealer: Handle,
    player: string,
    commitment: string,
    clientSeed: string,
  ): Promise<SeedState>;
  rotateSeed(dealer: Handle, player: string, commitment: string): Promise<Rotation>;
  newRoundId(): string;
  findRound(
    address: string,
    id: string,
  ): Promise<
    { handle: Handle; entries: RawEntry[]; status: Replay['status']; report: Report } | undefined
  >;
  replay(round: Handle, game: Handle, hook: Hook): Report;
  openRounds(address: string): Promise<RawEntry[]>;
  verify(address: string, mustHold: string | undefined, strict: boolean): Promise<Verification>;
  backup(address: string, copy: string): Promise<string>;
  restore(copy: string): Promise<Restoration>;
  withFairStream<Value>(
    serverSeed: string,
    clientSeed: string,
    nonce: number | bigint,
    use: (ticket: number) => Value,
  ): Value;
  fairGame<Value>(ticket: number, name: string, size?: number, firstTile?: number): Value;
  commitmentOf(serverSeed: string): string;
  weaknessOf(serverSeed: string): string | undefined;
  crashPoint(formula: string, hash: string, salt: string): number;
  previousHash(hash: string): string;
  stepsBetween(hash: string, end: string, maxSteps: number): Promise<number | undefined>;
}

export const native = addon as unknown as SecureAddon;
