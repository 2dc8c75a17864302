import { native } from './native';
import type { Restoration } from './records';

/**
 * Writes an SQLite journal, as it is at one moment, to a new private file while dealers carry on.
 * Resolves to the receipt of the copy's newest entry. A dealer refuses the copy until it is restored.
 */
export const backup = async (address: string, copy: string): Promise<string> =>
  native.backup(address, copy);

/**
 * Makes a copy fit to deal from: it cancels every open round and reveals every active server seed.
 * Never call it on the journal that is in use.
 */
export const restore = async (copy: string): Promise<Restoration> => native.restore(copy);
