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
}

/** JSON, or nothing for undefined. */
export const encode = (value: unknown): string => JSON.stringify(value) ?? '';

/** Text that is not JSON, which a C++ game may have recorded, stays text. */
export function decode(text: string | undefined): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return text;
  }
}
