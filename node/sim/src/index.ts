export * from '../../shared';
export { compareBaseline, saveBaseline } from './baseline';
export {
  exactReturn,
  simulateFile,
  type FileSimulation,
  type SimulateFileOptions,
} from './game-file';
export { engineNames, mulberry32, Rng, type EngineName, type RngOptions } from './rng';
export { simulate, type SimulateOptions } from './simulate';
export type { PlanOptions } from './plan';
export type { Comparison, Simulation } from './results';
