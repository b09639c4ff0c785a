import type { Tool } from '@sentiness/check-sdk';

const { platform, arch } = process;

export const TSC: Tool = {
  name: 'tsc',
  npmPackage: 'typescript',
  versions: '>=5 <8',
  nativeBinaries: [
    `@typescript/typescript-${platform}-${arch}/lib/tsc${platform === 'win32' ? '.exe' : ''}`,
  ],
};
