import type { Tool } from '@sentiness/check-sdk';

const { platform, arch } = process;
const EXE = platform === 'win32' ? '.exe' : '';

export const TSC: Tool = {
  name: 'tsc',
  npmPackage: 'typescript',
  versions: '>=5 <8',
  nativeBinaries: [`@typescript/typescript-${platform}-${arch}/lib/tsc${EXE}`],
};

export const VUE_TSC: Tool = { name: 'vue-tsc', npmPackage: 'vue-tsc', versions: '>=1.8 <4' };

/** The previews of TypeScript 7. */
const TSGO: Tool = {
  name: 'tsgo',
  npmPackage: '@typescript/native-preview',
  nativeBinaries: [`@typescript/native-preview-${platform}-${arch}/lib/tsgo${EXE}`],
};

export const OTHER_COMPILERS: readonly Tool[] = [VUE_TSC, TSGO];

export function compilerNamed(program: string | undefined): Tool {
  return OTHER_COMPILERS.find(({ name }) => name === program) ?? TSC;
}
