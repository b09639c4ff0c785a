import type { Tool } from '@sentiness/check-sdk';

export const TOOLS: readonly Tool[] = [
  { name: 'vitest', npmPackage: 'vitest', versions: '>=1' },
  { name: 'jest', npmPackage: 'jest', versions: '>=27' },
  { name: 'react-scripts', npmPackage: 'react-scripts', versions: '>=5' },
  { name: 'mocha', npmPackage: 'mocha', versions: '>=8' },
  { name: 'tsx', npmPackage: 'tsx' },
  { name: 'node' },
];

/** The runners whose reporters the check has. */
export type Runner = 'vitest' | 'jest' | 'mocha' | 'node';

export function runnerOf(program = '', args: readonly string[] = []): Runner | undefined {
  if (program === 'vitest' || program === 'jest' || program === 'mocha') return program;
  if (program === 'react-scripts' && args[0] === 'test') return 'jest';
  return /^(node|tsx)$/.test(program) && args.includes('--test') ? 'node' : undefined;
}

const TEST_NAME = /(^|[/._-])(test|spec)\.[cm]?[jt]sx?$|(^|\/)test-[^/]*\.[cm]?[jt]s$/;
const IN_TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__)\/.*\.[cm]?[jt]sx?$/;

export function hasTestName(path: string): boolean {
  return TEST_NAME.test(path);
}

/** True for the helpers in a test folder too. */
export function isTestCode(path: string): boolean {
  return hasTestName(path) || IN_TEST_FOLDER.test(path);
}
