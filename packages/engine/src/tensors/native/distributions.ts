import { existsSync } from 'node:fs';

export const TENSORFLOW_VERSION = '2.20.0';
/** The wheels are only a carrier for C libraries, so we always take this Python's, whichever Python fetches them. */
export const WHEEL_PYTHON = '3.11';

/** Google's build of TensorFlow for one kind of machine. */
export interface Distribution {
  name: string;
  wheel: string;
  sha256: string;
  /** Further wheels, whose libraries TensorFlow looks for beside its own. */
  companions: string[];
}

/** The lowest versions that TensorFlow's `and-cuda` extra accepts. */
const NVIDIA_WHEELS = [
  'nvidia-cublas-cu12==12.5.3.2',
  'nvidia-cuda-cupti-cu12==12.5.82',
  'nvidia-cuda-nvcc-cu12==12.5.82',
  'nvidia-cuda-nvrtc-cu12==12.5.82',
  'nvidia-cuda-runtime-cu12==12.5.82',
  'nvidia-cudnn-cu12==9.3.0.75',
  'nvidia-cufft-cu12==11.2.3.61',
  'nvidia-curand-cu12==10.3.6.82',
  'nvidia-cusolver-cu12==11.6.3.83',
  'nvidia-cusparse-cu12==12.5.1.3',
  'nvidia-nccl-cu12==2.25.1',
  'nvidia-nvjitlink-cu12==12.5.82',
];

const DISTRIBUTIONS: Distribution[] = [
  {
    name: 'linux-x64',
    wheel: 'tensorflow-cpu',
    sha256: 'cf756bbe2d256e942ab5d0ad2c858fb40017581494febdb4387c149b1afde780',
    companions: [],
  },
  {
    name: 'linux-x64-cuda',
    wheel: 'tensorflow',
    sha256: '481499fd0f824583de8945be61d5e827898cdaa4f5ea1bc2cc28ca2ccff8229e',
    companions: NVIDIA_WHEELS,
  },
  {
    name: 'linux-arm64',
    wheel: 'tensorflow',
    sha256: '3e9568c8efcb05c0266be223e3269c62ebf7ad3498f156438311735f6fa5ced5',
    companions: [],
  },
  {
    name: 'darwin-arm64',
    wheel: 'tensorflow',
    sha256: '5f964016c5035d09b85a246a6b739be89282a7839743f3ea63640224f0c63aee',
    companions: [],
  },
];

export function hasNvidiaGpu(): boolean {
  // The first is the driver's control device; under WSL there is only the driver's library.
  return existsSync('/dev/nvidiactl') || existsSync('/usr/lib/wsl/lib/libcuda.so.1');
}

/** The build for this machine, if Google publishes one. With OOD_CUDA=1, an image that is built with no card gets CUDA's. */
export function findDistribution(
  machine: string = `${process.platform}-${process.arch}`,
  nvidia: boolean = hasNvidiaGpu() || process.env.OOD_CUDA === '1',
): Distribution | undefined {
  const named = (name: string): Distribution | undefined => DISTRIBUTIONS.find((entry) => entry.name === name);
  return (nvidia ? named(`${machine}-cuda`) : undefined) ?? named(machine);
}
