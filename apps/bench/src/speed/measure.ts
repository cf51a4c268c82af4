import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export interface Measured {
  seconds: number;
  gigabytes: number;
  stdout: string;
}

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Runs Node, and measures the whole process. Given a folder, it runs there and has that as its cache. */
export async function measureProcess(args: string[], folder?: string): Promise<Measured> {
  const options = { cwd: folder, env: { ...process.env, ...(folder && { OOD_CACHE: folder }) }, maxBuffer: 1 << 30 };
  const start = performance.now();
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ['--import', REPORT_MEMORY, ...args], options);
  const kibibytes = Number(stderr.trimEnd().split('\n').at(-1));
  return { seconds: (performance.now() - start) / 1000, gigabytes: (kibibytes * 1024) / 1e9, stdout };
}
