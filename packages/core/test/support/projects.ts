import { type Files, packageFolder, TestProject } from '@sentiness/test-utils';
import { expect } from 'vitest';
import { sentiness } from './cli.js';

export const BIOME = { '@biomejs/biome': packageFolder('@biomejs/biome', import.meta.url) };
export const TYPESCRIPT = { typescript: packageFolder('typescript', import.meta.url) };
export const ESLINT = { eslint: packageFolder('eslint', import.meta.url) };
export const OXLINT = {
  oxlint: packageFolder(
    'oxlint',
    new URL('../../../checks/oxlint/package.json', import.meta.url).href,
  ),
};

const ofCheck = (check: string, name: string) =>
  packageFolder(name, new URL(`../../../checks/${check}/package.json`, import.meta.url).href);
export const PRETTIER = { prettier: ofCheck('prettier', 'prettier') };
export const TYPED_ESLINT = {
  ...ESLINT,
  ...TYPESCRIPT,
  'typescript-eslint': ofCheck('eslint', 'typescript-eslint'),
};

export const BASELINE = '.sentiness/baseline.json';
export const CONFIG = 'sentiness.config.json';

/** Old debt: loose equality on lines 2 and 10. */
export const LIBRARY = `export function isOverdue(loan, today) {
  return loan.dueDate == today;
}

export function fine(loan) {
  return loan.daysLate * 25;
}

export function isShelved(book) {
  return book.borrower == undefined && book.shelf !== '';
}
`;

/** A new problem, on its second line. */
export const NEW_BUG = `export function canRenew(member) {
  if (member.strikes == 3) throw new Error('Too many strikes');
}
`;

export function biomeConfig(equality = 'error', more: object = {}): object {
  const suspicious = { noDoubleEquals: equality, noDebugger: 'error' };
  return { linter: { rules: { preset: 'none', suspicious } }, ...more };
}

/** A project with Biome and some old debt, not yet in git. */
export function biomeProject(files: Files = {}): TestProject {
  return new TestProject({
    '.gitignore': 'node_modules\n',
    'package.json': { name: 'library', private: true, type: 'module' },
    'biome.json': biomeConfig(),
    [CONFIG]: { schemaVersion: '1.0', checks: { biome: { enabled: true } } },
    'src/loans.js': LIBRARY,
    ...files,
  }).install(BIOME);
}

/** Commits a project with its baseline on `main`, and starts a branch. */
export async function adopt(project: TestProject): Promise<TestProject> {
  project.commit();
  expect(await sentiness(project, ['baseline', 'init'])).toMatchObject({ exitCode: 0, stderr: '' });
  return startBranch(project);
}

export function startBranch(project: TestProject): TestProject {
  project.commit().git('checkout', '-q', '-b', 'work');
  return project;
}
