// How each runner measures coverage.
import { join } from 'node:path';
import type { Tool } from '@sentiness/check-sdk';
import { findPackage } from '@sentiness/kit';
import type { Suite } from './suite.js';
import type { Runner } from './tool.js';

export type Measuring =
  | {
      readonly report: string;
      /** For the runner, or for the `wrapper` that starts it. */
      readonly flags: readonly string[];
      readonly wrapper?: Tool;
    }
  | { readonly reason: string };

async function installedOf(
  { ctx, task, root }: Suite,
  names: readonly string[],
): Promise<readonly string[]> {
  const found = await Promise.all(
    names.map((name) => findPackage(ctx.fs, join(root, task.folder), name)),
  );
  return names.filter((_, index) => found[index]);
}

async function underVitest(suite: Suite, folder: string): Promise<Measuring> {
  const [provider, other] = await installedOf(suite, [
    '@vitest/coverage-v8',
    '@vitest/coverage-istanbul',
  ]);
  if (provider === undefined)
    return { reason: 'Vitest needs @vitest/coverage-v8 to measure it. Install that.' };
  const options = [
    'enabled=true',
    'reporter=json',
    `reportsDirectory=${folder}`,
    'reportOnFailure=true',
    ...(other ? [] : [`provider=${provider.replace(/.*-/, '')}`]),
  ];
  return {
    report: join(folder, 'coverage-final.json'),
    flags: options.map((one) => `--coverage.${one}`),
  };
}

/** `folder` is empty, and takes the report. */
export async function measuringFor(
  suite: Suite,
  runner: Runner,
  folder: string,
): Promise<Measuring> {
  if (runner === 'vitest') return underVitest(suite, folder);
  const report = join(folder, 'coverage-final.json');
  if (runner === 'jest') {
    const flags = ['--coverage', '--coverageReporters=json', `--coverageDirectory=${folder}`];
    return { report, flags: [...flags, '--coverageThreshold={}'] };
  }
  const [name] = await installedOf(suite, ['c8', 'nyc']);
  if (name !== undefined) {
    const folders = [`--report-dir=${folder}`, `--temp-directory=${join(folder, 'raw')}`];
    const flags = ['--reporter=json', '--check-coverage=false', ...folders];
    return { report, flags, wrapper: { name, npmPackage: name } };
  }
  // Node's own lines are those of the code that a loader made.
  const { program, args, env } = suite.task;
  const hasLoader = /(^| )(-r|--(require|import|.*loader))/.test(
    [...args, env?.NODE_OPTIONS].join(' '),
  );
  if (program !== 'node' || hasLoader)
    return { reason: `${program} needs c8 to measure it. Install that.` };
  const lcov = join(folder, 'lcov.info');
  const flags = [
    '--experimental-test-coverage',
    '--test-reporter=lcov',
    `--test-reporter-destination=${lcov}`,
  ];
  return { report: lcov, flags };
}
