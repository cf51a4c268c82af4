import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { hasWebGpu } from '@ood/testing/swiftshader';
import { writeTinyModel } from '@ood/testing/tiny-models';
import { expect, it } from 'vitest';
import { commandLine } from '../testing/run-ood.ts';

const { ood, directory } = commandLine();
const webGpu = await hasWebGpu();

it.runIf(process.platform === 'linux')('lists what works, and the reason and remedy for what does not', async () => {
  const { status, stdout } = await ood(['doctor'], {
    env: { OOD_CACHE: `${directory}/empty`, VK_DRIVER_FILES: '/nowhere.json' },
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/LSTMs, transformers +\| wasm +\| \d+ cores of .*\| yes/);
  expect(stdout).toContain(
    'native (LSTMs, transformers) is not available: it has not been set up. Run "ood doctor --set-up"',
  );
  expect(stdout).toMatch(/^webgpu .* no GPU was found.*Vulkan/m);
  expect(stdout).toMatch(/^native-cuda .* is not available/m);
});

it.runIf(process.platform === 'linux' && !['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some(existsSync))(
  'with no GPU, says in one line what was picked, and no library warns',
  async () => {
    const { stdout, stderr } = await ood(['doctor'], { env: { VK_DRIVER_FILES: '' } });
    expect(stdout).toMatch(/^Picked: native \(ONNX encoders, algebra\) and (native|wasm) \(LSTMs, transformers\)\.\n/);
    expect(stderr).toBe('');
  },
);

it.runIf(webGpu && process.env.VK_DRIVER_FILES?.includes('swiftshader'))(
  'auto leaves a software GPU alone',
  async () => {
    const found = JSON.parse((await ood(['doctor', '--json'])).stdout).filter(({ backend }) => backend === 'webgpu');
    expect(found).toEqual(
      ['onnx', 'networks'].map((work) => ({
        work,
        backend: 'webgpu',
        chosen: false,
        device: expect.stringContaining('in software'),
      })),
    );
  },
);

it.runIf(webGpu).each([
  ['kernel', 'bert', []],
  ['adb', 'roberta', ['epochs=1']],
  ['gen-uniroot', undefined, ['vectors=random', 'hiddenSize=4', 'backgroundSize=4', 'epochs=2']],
])('%s trains and predicts on WebGPU as on the CPU', async (method, model, options) => {
  const texts = ['wake me up', 'wake me at six', 'set an alarm', 'play jazz', 'play a song', 'put music on'];
  await writeFile(`${directory}/few.json`, JSON.stringify({ alarm: texts.slice(0, 3), music: texts.slice(3) }));
  const encoder = model ? ['--encoder', await writeTinyModel(directory, model)] : [];
  const scoreOn = async (backend) => {
    const settings = ['--method', method, ...encoder, ...options.flatMap((pair) => ['--option', pair])];
    expect((await ood(['train', 'few.json', '--out', 'm.ood', '--backend', backend, ...settings])).status).toBe(0);
    return JSON.parse((await ood(['predict', 'm.ood', 'wake the cat', '--json', '--backend', backend])).stdout)
      .oodScore;
  };
  expect(await scoreOn('webgpu')).toBeCloseTo(await scoreOn('wasm'), 2);
});
