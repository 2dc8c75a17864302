export { distribution, distributionNames } from './law';
export type * from './source';
