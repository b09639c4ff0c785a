import { coverageLines, type ScriptCoverage } from '../../model/script-coverage.js';
import type { Agent } from '../../model/vocabulary.js';
import { describeFailure, SentinessError } from '../../system/errors.js';
import type { SkillPlan } from '../install/skills.js';

/** One thing that `init` did, or that `doctor` found. */
export type Remark = {
  readonly topic:
    | 'config'
    | 'tool'
    | 'check'
    | 'script'
    | 'ignore'
    | 'skill'
    | 'hook'
    | 'base'
    | 'baseline';
  readonly status: 'ok' | 'warning' | 'problem';
  readonly message: string;
  /** How to fix it, unless the message says so. */
  readonly remedy?: string | undefined;
};

export function ok(topic: Remark['topic'], message: string): Remark {
  return { topic, status: 'ok', message };
}

export function warning(topic: Remark['topic'], message: string, remedy?: string): Remark {
  return { topic, status: 'warning', message, remedy };
}

export function problem(topic: Remark['topic'], message: string, remedy?: string): Remark {
  return { topic, status: 'problem', message, remedy };
}

export function isProblem({ status }: Remark): boolean {
  return status === 'problem';
}

export function isCancellation(error: unknown): boolean {
  return error instanceof SentinessError && error.code === 'CANCELLED';
}

/** Adds the remarks of `work`. Its failure becomes one too, so that the steps after it still happen. */
export async function gather(
  remarks: Remark[],
  topic: Remark['topic'],
  work: () => readonly Remark[] | Promise<readonly Remark[]>,
): Promise<void> {
  try {
    remarks.push(...(await work()));
  } catch (error) {
    if (isCancellation(error)) throw error;
    remarks.push(problem(topic, describeFailure(error).message));
  }
}

/** A project's own copy is not on the PATH, so each command to type starts with `cli`. */
export function typedAs(cli: string, remark: Remark): Remark {
  const retyped = (text: string): string => text.replaceAll('`sentiness ', `\`${cli} `);
  const { message, remedy } = remark;
  return { ...remark, message: retyped(message), remedy: remedy && retyped(remedy) };
}

const SIGNS: Readonly<Record<Remark['status'], string>> = { ok: '✓', warning: '!', problem: '✗' };

export function remarkText({ message, remedy }: Remark): string {
  return remedy === undefined ? message : `${message}\n${remedy}`;
}

export function remarkLine(remark: Remark): string {
  return `${SIGNS[remark.status]} ${remarkText(remark).replaceAll('\n', '\n  ')}`;
}

/** How a skill that is already in its file stands. */
export function describeInstalled(agent: Agent, plan: SkillPlan): Remark {
  if (plan.warning !== undefined) return warning('skill', plan.warning);
  if (plan.state !== 'outdated') return ok('skill', `The skill in ${plan.path} is up to date.`);
  const remedy = `Run \`sentiness install-skill --agent=${agent}\` to replace it.`;
  return warning('skill', `The skill in ${plan.path} is out of date, or was edited.`, remedy);
}

export function describeCoverage(scripts: readonly ScriptCoverage[]): readonly Remark[] {
  return coverageLines(scripts).map(({ isCovered, message, remedy }) =>
    isCovered ? ok('script', message) : warning('script', message, remedy),
  );
}
