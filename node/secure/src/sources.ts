import { newBlock } from '../../shared/block';
import { Draws } from '../../shared/draws';
import type { Source } from '../../shared/source';
import { native } from './native';

declare const live: unique symbol;
declare const recorded: unique symbol;

/** A source that is fit for real money. No simulation source has this type. */
export interface LiveSource extends Source {
  readonly [live]: true;
}

/** The draws of one round, which the dealer records. They end when the game's function returns. */
export interface RoundSource extends LiveSource {
  readonly [recorded]: true;
}

const generatorOrigin = 0;
const reseedWords = 1024;

/** Unpredictable draws that are not recorded. It has no seed, and wipes each word that it hands out. */
export class Generator extends Draws implements LiveSource {
  declare readonly [live]: true;

  constructor(...nothing: []) {
    if (nothing.length > 0) throw new TypeError('a secure generator takes no seed');
    super(newBlock(generatorOrigin, 16), 16, reseedWords);
  }

  /** Drops all that was drawn ahead. Call it after a virtual machine resumes from a snapshot. */
  refresh(): void {
    this.dropAhead();
    native.refresh();
  }
}

/** Draws no word ahead, so that the journal's count of draws is exact. */
export class RoundDraws extends Draws implements RoundSource {
  declare readonly [live]: true;
  declare readonly [recorded]: true;
  readonly #ticket: number;

  constructor(ticket: number) {
    super(newBlock(ticket, 1), 1, 1);
    this.#ticket = ticket;
  }

  static ticketOf(source: RoundSource): number {
    if (source instanceof RoundDraws) return source.#ticket;
    throw new TypeError(
      "this needs a round's source: a game's first argument, or that of fair.recompute",
    );
  }
}
