// What the journal gives back.

export type Status = 'open' | 'settled' | 'void';

/** One step of a round, durably recorded. */
export interface Result<Outcome = unknown> {
  id: string;
  step: number;
  status: Status;
  /** Undefined if the round is void. */
  outcome: Outcome | undefined;
  win: number;
  /** Why the round was voided or corrected. */
  reason?: string;
  fair?: { commitment: string; clientSeed: string; nonce: number };
  /** The round's newest correction. Its win and outcome hold in place of those that were dealt. */
  correction?: { number: number; reason: string; win: number; outcome: unknown };
  /** True if an earlier request recorded this step. */
  repeated: boolean;
  /** Keep it outside the journal, to expose a restored backup or a rewritten chain. */
  receipt: string;
}

export interface SeedState {
  commitment: string;
  /** Empty until the player has chosen one. */
  clientSeed: string;
  nextNonce: number;
  receipt: string;
}

export interface Rotation {
  revealedSeed: string;
  next: SeedState;
}

export interface Entry {
  id: string;
  kind: string;
  step: number;
  sequence: number;
  /** ISO 8601, in UTC. */
  time: string;
  game: string;
  gameHash: string;
  player: string;
  stake: number;
  win: number;
  draws: number;
  input: unknown;
  outcome: unknown;
  reason: string;
}

export interface Replay {
  verdict:
    | 'same'
    | 'void'
    | 'sealed'
    | 'unknown_game'
    | 'other_game_version'
    | 'unknown_scheme'
    | 'other_outcome'
    | 'edited';
  /** Why the verdict is not `same`. */
  explanation: string;
  status: Status;
  /** In the order of their steps, corrections last. */
  entries: Entry[];
}

export interface Verification {
  fault?: { kind: string; sequence: number; id: string; explanation: string };
  head: string;
  rounds: number;
  replayed: number;
  voided: number;
  sealed: number;
  /** Covered by the chain but not replayed, as the rounds of JavaScript games are. */
  chainOnly: number;
  corrections: number;
  /** A sentence that says what could not be checked. */
  notChecked?: string;
}

export interface Restoration {
  /** The receipt of the newest entry that the copy held. What was dealt after it is not on record. */
  lastKept: string;
  head: string;
  /** The rounds that were open. They may have been settled and paid after the copy was made. */
  cancelled: string[];
  retiredSeeds: number;
}
