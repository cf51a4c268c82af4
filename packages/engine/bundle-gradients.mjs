// tfjs-core holds its gradients and its chained ops only as modules that Node cannot load. The package that registers them,
// @tensorflow/tfjs, brings 220 MB of other things, so the build bundles just these. They register in tfjs's global tables.
import { build } from 'esbuild';

await build({
  stdin: {
    contents: `
      import '@tensorflow/tfjs-core/dist/register_all_gradients';
      import '@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops';`,
    resolveDir: '.',
  },
  bundle: true,
  format: 'cjs',
  platform: 'node',
  banner: { js: '// Part of TensorFlow.js. Copyright Google LLC, under the Apache License, Version 2.0.' },
  outfile: 'dist/stock-gradients.cjs',
});
