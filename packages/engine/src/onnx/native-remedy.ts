interface System {
  platform: string;
  arch: string;
  hasGlibc: boolean;
}

export function thisSystem(): System {
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  return { platform: process.platform, arch: process.arch, hasGlibc: header.glibcVersionRuntime !== undefined };
}

/** What to do where onnxruntime-node does not load. Installing it helps only where it has a binary. */
export function nativeRemedy({ platform, arch, hasGlibc }: System): string {
  const otherwise = 'A model trained with --encoder static predicts without it.';
  if (platform === 'linux' && !hasGlibc) {
    return `It has no binary for musl, as on Alpine. For the fast path, use an image with glibc, such as node:22-slim. ${otherwise}`;
  }
  if (platform === 'darwin' && arch === 'x64') {
    const override = '"overrides": { "onnxruntime-node": "1.23.2" }';
    return `It no longer has a binary for Intel Macs. For the fast path, put ${override} in your package.json and install again; on Apple silicon, use Node for arm64. ${otherwise}`;
  }
  if (!['linux', 'darwin', 'win32'].includes(platform) || !['x64', 'arm64'].includes(arch)) {
    return `It has no binary for ${platform} on ${arch}. ${otherwise}`;
  }
  return 'For the fast path, run "npm install --ignore-scripts onnxruntime-node".';
}
