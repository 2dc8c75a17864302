// A three-reel slot, written once for the server and for its simulation.
import { distribution, type Source } from '@seedlot/secure';

export const name = 'three-bells';
export const version = '1';
export const bet = 10;

const symbols = ['cherry', 'lemon', 'plum', 'bell'];
const threeOfAKind = [30, 100, 400, 1900];
const reel = distribution('discrete', [4n, 3n, 2n, 1n]);

export function spin(source: Source): { outcome: string[]; win: number } {
  const [a, b, c] = [source.draw(reel), source.draw(reel), source.draw(reel)];
  const outcome = [symbols[a], symbols[b], symbols[c]];
  return { outcome, win: a === b && b === c ? threeOfAKind[a] : 0 };
}
