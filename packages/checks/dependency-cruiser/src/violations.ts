import { posix } from 'node:path';
import type { CheckContext, Problem, Severity } from '@sentiness/check-sdk';
import { sourceReader } from '@sentiness/kit';
import { syntaxErrors } from '@sentiness/kit/syntax-errors';
import { flagValues } from '@sentiness/kit/tasks';
import { type Cycle, cyclesBreaking, membersOf, stepsOf } from './cycles.js';
import { examinedScripts, filesUnder } from './examined.js';
import { type ImportFinder, type ImportSite, importFinder, isNewImport } from './import-site.js';
import { cruise, type Report, type Violation } from './report.js';
import { revealedAmong } from './revealed.js';

/** A problem without what its rule decides. */
type Breach = Pick<Problem, 'message' | 'location' | 'identity'>;

const SEVERITIES: Readonly<Record<Violation['rule']['severity'], Severity | undefined>> = {
  error: 'error',
  warn: 'warning',
  info: 'info',
  ignore: undefined,
};

const WAS_HIDDEN = 'The base has it too, behind another.';

/** The import that closed the cycle, else one picked by its text: moving files must not alter it. */
async function siteToBlame(
  ctx: CheckContext,
  sites: readonly ImportSite[],
): Promise<ImportSite | undefined> {
  const ordered = sites.toSorted(
    (a, b) =>
      a.names.localeCompare(b.names, 'en') || a.location.file.localeCompare(b.location.file, 'en'),
  );
  for (const site of ordered) if (ctx.change && (await isNewImport(ctx.change, site))) return site;
  return ordered[0];
}

async function cycleBreach(ctx: CheckContext, cycle: Cycle, find: ImportFinder): Promise<Breach> {
  const [first = ''] = cycle;
  const sites = await Promise.all(stepsOf(cycle).map(([from, to]) => find(from, to)));
  const blamed = await siteToBlame(
    ctx,
    sites.filter((site) => site !== undefined),
  );
  const location = blamed?.location ?? { file: first };
  const start = cycle.indexOf(location.file);
  const round = [...cycle.slice(start), ...cycle.slice(0, start + 1)];
  return { message: `Import cycle: ${round.join(' → ')}.`, location, identity: membersOf(cycle) };
}

async function plainBreach(
  { type, from, to, via, rule }: Violation,
  find: ImportFinder,
): Promise<Breach> {
  const site = await find(from, via?.[0]?.name ?? to);
  const location = site?.location ?? { file: from };
  if (from === to) return { message: `This module breaks the rule ${rule.name}.`, location };
  const message =
    site === undefined || type === 'reachability'
      ? `The rule ${rule.name} forbids depending on ${to}.`
      : `The rule ${rule.name} forbids importing ${site.specifier}.`;
  return { message, location };
}

async function toProblems(
  ctx: CheckContext,
  scripts: readonly string[],
  report: Report,
): Promise<readonly Problem[]> {
  const { violations, ruleSetUsed } = report.summary;
  const rules = [...(ruleSetUsed?.forbidden ?? []), ...(ruleSetUsed?.required ?? [])];
  const find = importFinder(sourceReader(ctx.fs), report.modules);
  const problems: Problem[] = [];
  const add = (rule: Violation['rule'], breach: Breach): void => {
    const severity = SEVERITIES[rule.severity];
    if (severity === undefined) return;
    const comment = rules.find(({ name }) => name === rule.name)?.comment;
    const message = comment ? `${breach.message} ${comment}` : breach.message;
    problems.push({ ...breach, ruleId: rule.name, severity, message });
  };

  const modules = new Set(report.modules.map(({ source }) => source));
  const cycleRules = new Map<string, Violation['rule']>();
  for (const violation of violations.filter(({ rule }) => rule.severity !== 'ignore')) {
    // A cycle of folders has no import to point at.
    const isModuleCycle = violation.type === 'cycle' && modules.has(violation.from);
    if (isModuleCycle) cycleRules.set(violation.rule.name, violation.rule);
    else add(violation.rule, await plainBreach(violation, find));
  }
  for (const rule of cycleRules.values()) {
    const cycles = await cyclesBreaking(rule.name, report.modules, find);
    const revealed = await revealedAmong(ctx, scripts, rule.name, cycles);
    for (const cycle of cycles) {
      const breach = await cycleBreach(ctx, cycle, find);
      if (!revealed.has(cycle)) add(rule, breach);
      else
        add(
          { ...rule, severity: 'info' },
          { ...breach, message: `${breach.message} ${WAS_HIDDEN}` },
        );
    }
  }
  return problems;
}

function staleProblems({ task }: CheckContext, { summary }: Report): readonly Problem[] {
  if ((summary.advisedExitCode ?? 0) <= summary.error) return [];
  const file = posix.join(task?.folder ?? '.', flagValues(task, 'ignore-known').at(-1) ?? '.');
  const message = 'Some known violations are gone. Take them off the list.';
  return [{ ruleId: 'stale-known-violation', severity: 'error', message, location: { file } }];
}

export async function findViolations(
  ctx: CheckContext,
  paths: readonly string[] | undefined,
): Promise<readonly Problem[]> {
  const files = paths === undefined ? ctx.files : filesUnder(ctx, paths);
  const report = await cruise(ctx, files);
  const scripts = examinedScripts(ctx, files, report);
  const problems = await toProblems(ctx, scripts, report);
  return [
    ...problems.filter(({ location }) => !location.file.split('/').includes('node_modules')),
    ...staleProblems(ctx, report),
    ...(await syntaxErrors(ctx.fs, scripts, 'dependency-cruiser')),
  ];
}
