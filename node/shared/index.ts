export { distribution, distributionNames } from './law';
export type * from './parameters';
export type * from './source';
