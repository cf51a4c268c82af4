import * as tf from '@tensorflow/tfjs-core';

/** The name under which tfjs-node registers its kernels. */
export const NATIVE_BACKEND = 'tensorflow';

/** A tensor that only TensorFlow knows, because tfjs has no type for it: a variable's handle or a 64-bit integer. */
export type Handle = number;

/** As TensorFlow's `TF_DataType` numbers them. */
const TYPES = { float32: 1, bfloat16: 14 };

/** TensorFlow infers the type attributes from an op's inputs, so most ops need few or none. */
type Attribute = boolean | string | { float: number } | { shape: number[] } | { dtype: keyof typeof TYPES };
type Attributes = Record<string, Attribute>;

interface Output {
  id: Handle;
}

/** The parts of tfjs-node's backend that we use. Its published types would need the optional package. */
interface NodeBackend {
  isUsingGpuDevice: boolean;
  getInputTensorIds(tensors: tf.Tensor[]): Handle[];
  createOutputTensor(output: Output): tf.Tensor;
  binding: Record<`TF_${string}`, number> & {
    createTensor(shape: number[], dtype: number, values: Int32Array): Handle;
    deleteTensor(handle: Handle): void;
    executeOp(name: string, attributes: unknown[], inputs: Handle[], outputs: number): Output[];
  };
}

const backend = (): NodeBackend => tf.findBackend(NATIVE_BACKEND) as unknown as NodeBackend;

export const isNative = (): boolean => tf.getBackend() === NATIVE_BACKEND;

export const isCuda = (): boolean => isNative() && backend().isUsingGpuDevice;

function execute(name: string, inputs: (tf.Tensor | Handle)[], attributes: Attributes, outputs: number): Output[] {
  const { binding } = backend();
  const described = Object.entries(attributes).map(([key, value]) => {
    if (typeof value === 'boolean') return { name: key, type: binding.TF_ATTR_BOOL, value };
    if (typeof value === 'string') return { name: key, type: binding.TF_ATTR_STRING, value };
    if ('float' in value) return { name: key, type: binding.TF_ATTR_FLOAT, value: value.float };
    if ('shape' in value) return { name: key, type: binding.TF_ATTR_SHAPE, value: value.shape };
    return { name: key, type: binding.TF_ATTR_TYPE, value: TYPES[value.dtype] };
  });
  const handles = inputs.map((input) => (typeof input === 'number' ? input : backend().getInputTensorIds([input])[0]));
  return binding.executeOp(name, described, handles, outputs);
}

/** Runs any TensorFlow op. It is not recorded for gradients. */
export function rawOp(
  name: string,
  inputs: (tf.Tensor | Handle)[],
  attributes: Attributes = {},
  outputs = 1,
): tf.Tensor[] {
  return execute(name, inputs, attributes, outputs).map((output) => backend().createOutputTensor(output));
}

/** Runs an op of one output on its inputs rounded to bfloat16, for which tfjs has no type, and widens the result again. */
export function rawOpInBfloat16(name: string, inputs: tf.Tensor[], attributes: Attributes): tf.Tensor {
  const handles = inputs.map((input) => execute('Cast', [input], { DstT: { dtype: 'bfloat16' } }, 1)[0].id);
  try {
    const [{ id }] = execute(name, handles, attributes, 1);
    handles.push(id);
    return rawOp('Cast', [id], { DstT: { dtype: 'float32' } })[0];
  } finally {
    handles.forEach(releaseHandle);
  }
}

export function releaseHandle(handle: Handle): void {
  backend().binding.deleteTensor(handle);
}

const int64s = new Map<number, Handle>();

/** One handle for each value, kept for good. tfjs-node's own `Int64Scalar` leaks a tensor on each use. */
export function int64(value: number): Handle {
  const { binding } = backend();
  const handle = int64s.get(value) ?? binding.createTensor([], binding.TF_INT64, Int32Array.of(value, 0));
  int64s.set(value, handle);
  return handle;
}

/** TensorFlow gives a variable of this name a unique one, and frees it with its handle. */
const ANONYMOUS = 'cd2c89b7-88b7-44c8-ad83-06c2a9158347';

export function createVariable(value: tf.Tensor): Handle {
  const dtype = { dtype: 'float32' } as const;
  const [{ id }] = execute('VarHandleOp', [], { dtype, shape: { shape: value.shape }, shared_name: ANONYMOUS }, 1);
  execute('AssignVariableOp', [id, value], { dtype }, 0);
  return id;
}

/** The variable's own memory, not a copy. An update copies it only while such a tensor is alive. */
export function readVariable(handle: Handle): tf.Tensor {
  return rawOp('ReadVariableOp', [handle], { dtype: { dtype: 'float32' } })[0];
}
