/**
 * One compute dispatch. Its `code` is the body of the shader's entry point, in WGSL. It sees each buffer by its name, the
 * numbers as `p.NAME`, and `group`, `thread` (within the group) and `i` (among all threads).
 */
export interface Dispatch<Buffer> {
  /** Dispatches of one name must differ only in their buffers, numbers and groups. */
  name: string;
  reads: Record<string, Buffer>;
  writes: Record<string, Buffer>;
  ints?: Record<string, number>;
  floats?: Record<string, number>;
  /** How many groups run, or `{ each }` for one thread for each of so many items. */
  groups: number | { each: number };
  /** In a group. A power of two. */
  threads?: number;
  declarations?: string;
  code: string;
}

export const DEFAULT_THREADS = 128;

/** Every thread of a group must call these, and every thread gets the result. */
const groupFunction = (name: string, combine: string): string => `
  fn ${name}(value: f32, thread: u32) -> f32 {
    workgroupBarrier();
    partial[thread] = value;
    for (var half = THREADS / 2; half > 0; half /= 2) {
      workgroupBarrier();
      if (thread < half) { let a = partial[thread]; let b = partial[thread + half]; partial[thread] = ${combine}; }
    }
    workgroupBarrier();
    return partial[0];
  }`;

const LIBRARY = `
  const LOWEST = -3.0e38;
  var<workgroup> partial: array<f32, THREADS>;
  ${groupFunction('groupSum', 'a + b')}
  ${groupFunction('groupMax', 'max(a, b)')}
  fn sigmoid(x: f32) -> f32 { return 1 / (1 + exp(-max(x, -80))); }
  // Some drivers' tanh overflows.
  fn safeTanh(x: f32) -> f32 { return tanh(clamp(x, -15, 15)); }`;

export function shaderSource(dispatch: Dispatch<{ dtype: string }>): string {
  const {
    reads,
    writes,
    ints = {},
    floats = {},
    groups,
    threads = DEFAULT_THREADS,
    declarations = '',
    code,
  } = dispatch;
  const fields = [
    ...Object.keys(ints).map((name) => `${name}: u32`),
    ...Object.keys(floats).map((name) => `${name}: f32`),
  ];
  const bindings = [...Object.entries(reads), ...Object.entries(writes)].map(([name, { dtype }], index) => {
    const [access, type] = [name in writes ? 'read_write' : 'read', dtype === 'int32' ? 'u32' : 'f32'];
    return `@group(0) @binding(${index + 1}) var<storage, ${access}> ${name}: array<${type}>;`;
  });
  return `
    const THREADS = ${threads}u;
    struct Numbers { ${['extent: u32', ...fields].join(', ')} }
    @group(0) @binding(0) var<uniform> p: Numbers;
    ${bindings.join('\n')}
    ${LIBRARY}
    ${declarations}
    @compute @workgroup_size(THREADS)
    fn main(
      @builtin(workgroup_id) place: vec3u,
      @builtin(num_workgroups) grid: vec3u,
      @builtin(local_invocation_index) thread: u32,
    ) {
      let group = place.y * grid.x + place.x;
      let i = group * THREADS + thread;
      if (${typeof groups === 'number' ? 'group' : 'i'} >= p.extent) { return; }
      ${code}
    }`;
}
