// Projects with typed lint rules, and the workers that serve them.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Files, TestProject } from '@sentiness/test-utils';
import { onTestFinished, vi } from 'vitest';
import { sentiness } from './cli.js';
import { CONFIG, TYPED_ESLINT } from './projects.js';

/** The ways in which typescript-eslint comes by a program. Each has code of its own there. */
export const PARSER_OPTIONS = {
  'a single-run service': { projectService: true },
  'a language service': { projectService: { allowDefaultProject: ['none.ts'] } },
  'a list of projects': { project: ['tsconfig.json'] },
};

export function typedConfig(parserOptions: object, more = ''): string {
  return `import ts from 'typescript-eslint';
export default [${more}{
  files: ['src/**/*.ts'],
  plugins: { '@typescript-eslint': ts.plugin },
  languageOptions: {
    parser: ts.parser,
    parserOptions: { ...${JSON.stringify(parserOptions)}, tsconfigRootDir: import.meta.dirname },
  },
  rules: { '@typescript-eslint/no-floating-promises': 'error', '@typescript-eslint/no-unsafe-call': 'error' },
}];
`;
}

export function tsconfig(more: object = {}): object {
  const usual = { strict: true, noEmit: true, module: 'preserve', resolveJsonModule: true };
  const quick = { lib: ['es5', 'es2015.promise'], types: [], skipLibCheck: true };
  return { compilerOptions: { ...usual, ...quick, ...more }, include: ['src'] };
}

export function typedProject(files: Files, parserOptions: object = { projectService: true }) {
  return new TestProject({
    '.gitignore': 'node_modules\ngen\n',
    'package.json': { type: 'module', version: '1.0.0' },
    'README.md': '# Shop\n',
    [CONFIG]: { checks: { eslint: {}, tsc: {} } },
    'eslint.config.js': typedConfig(parserOptions),
    'tsconfig.json': tsconfig(),
    ...files,
  }).install(TYPED_ESLINT);
}

/** Gives this test's workers a home of their own, so that it lists and ends no others. */
export function isolateWorkers(): string {
  const home = mkdtempSync(join(tmpdir(), 'w'));
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, home);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  return home;
}

type Listed = { pid: number; check: string; folder: string; memoryMb: number };

export async function workersOf(project: TestProject): Promise<readonly Listed[]> {
  const listed: Listed[] = (await sentiness(project, ['workers'])).json;
  return listed.toSorted((a, b) => a.check.localeCompare(b.check));
}
