import { checkOptions } from '../checks/check-options.ts';
import { type Rule, whole } from '../checks/rules.ts';

/** What we use of the module `onnxruntime-node` or `onnxruntime-web`. */
export interface OnnxModule {
  InferenceSession: { create(model: Uint8Array, options?: object): Promise<OnnxModuleSession> };
  Tensor: new (type: 'int64', data: BigInt64Array, dims: readonly number[]) => unknown;
  env?: { wasm?: { numThreads?: number } };
}

export interface OnnxModuleSession {
  readonly inputNames: readonly string[];
  readonly outputNames: readonly string[];
  run(feeds: object, outputs: readonly string[]): Promise<Record<string, { data: unknown; dims: readonly number[] }>>;
  release(): Promise<void>;
}

export interface EncoderOptions {
  /** A transformer needs it, and a table does not. */
  onnx?: OnnxModule;
  /** By default ONNX Runtime chooses. WebAssembly keeps the number that its first session had. */
  threads?: number;
}

export const THREADS: Rule = whole(1, 1024);

export const checkThreads = (threads: number | undefined): void => checkOptions({ threads }, { threads: THREADS });

/** `model` is its bytes or, under Node, its path. */
export function createSession(
  onnx: OnnxModule,
  model: Uint8Array | string,
  threads: number | undefined,
): Promise<OnnxModuleSession> {
  if (threads && onnx.env?.wasm) onnx.env.wasm.numThreads = threads;
  return onnx.InferenceSession.create(model as Uint8Array, {
    logSeverityLevel: 3,
    ...(threads && { intraOpNumThreads: threads }),
    // Each session has its own threads. Left to spin after a run, they would take the cores from the next session.
    extra: { session: { force_spinning_stop: '1' } },
  });
}
