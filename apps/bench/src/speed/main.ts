// Benchmarks of speed and memory. Run them on an idle machine.
await (process.argv[2] === 'transformers' ? import('./transformers.ts') : import('./kernel.ts'));
