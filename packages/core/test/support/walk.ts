// What the seeded random walks share. After each step a cached run must equal an uncached one.
// For long ones: WALK_SEED=7 WALK_STEPS=300 npx vitest run walk --config vitest.config.base.ts
import type { TestProject } from '@sentiness/test-utils';
import fc from 'fast-check';
import { sentiness } from './cli.js';

const SEED = Number(import.meta.env.WALK_SEED ?? 1);
export const STEPS = Number(import.meta.env.WALK_STEPS ?? 10);

export type World = { readonly project: TestProject; env: Record<string, string> };
/** `n` is the step's random number, from which it makes every choice. */
export type Step = (world: World, n: number) => unknown;

export const pick = <Item>(items: readonly Item[], n: number) => items[n % items.length] as Item;

export const toggle = (project: TestProject, file: string, content: object | string) =>
  project.exists(file) ? project.remove(file) : project.write({ [file]: content });

/** Each step's name, with two random numbers. */
export function drawSteps(names: readonly string[]): readonly [string, number, number][] {
  const draw = fc.noBias(fc.tuple(fc.constantFrom(...names), fc.nat(), fc.nat()));
  return fc.sample(draw, { seed: SEED, numRuns: STEPS });
}

export async function verdictOf({ project, env }: World, ...flags: string[]) {
  const { exitCode, report } = await sentiness(project, ['check', '--uncut', ...flags], { env });
  const checks = report.checks.map(({ id, status, old, errorMessage, findings }) => ({
    ...{ id, status, old, errorMessage },
    findings: findings.map(({ fingerprint, severity }) => `${severity} ${fingerprint}`).sort(),
    places: findings.map(({ location }) => `${location.file}:${location.startLine}`).sort(),
  }));
  return { exitCode, checks };
}
