export * from '../../shared';
export { backup, restore } from './backup';
export {
  Dealer,
  newRoundId,
  type Bet,
  type Correction,
  type DealerOptions,
  type Decision,
} from './dealer';
export * as fair from './fair';
export {
  defineGame,
  loadGame,
  type Game,
  type Moves,
  type Position,
  type Rules,
  type SlotOutcome,
} from './game';
export { openRounds, replay, verify } from './journal';
export type {
  Entry,
  Replay,
  Restoration,
  Result,
  Rotation,
  SeedState,
  Status,
  Verification,
} from './records';
export { Generator, type LiveSource, type RoundSource } from './sources';
