// The parts that our own packages train and measure with. Nothing here is promised to stay: programs use "@ood/runtime".
export * from './encoder/index.ts';
export * from './math/matrix.ts';
export * from './math/vector.ts';
