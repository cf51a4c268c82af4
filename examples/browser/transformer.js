// For the default model, whose encoder runs on ONNX Runtime: npm install onnxruntime-web
import wasm from 'onnxruntime-web/ort-wasm-simd-threaded.wasm';
import * as onnx from 'onnxruntime-web/wasm';
import { start } from './page.js';

onnx.env.wasm.wasmPaths = { wasm };
// More threads would need ONNX Runtime in a script of its own, and a page that is cross-origin isolated.
start({ onnx, threads: 1 });
