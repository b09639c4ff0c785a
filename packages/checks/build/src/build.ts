import { posix } from 'node:path';
import type { CheckContext, Inspection, Problem } from '@sentiness/check-sdk';
import { groupBy } from '@sentiness/kit';
import { lineOfKey } from '@sentiness/kit/jsonc';
import { explanationIn, type ProjectPackage, readProjectPackages } from '@sentiness/kit/packages';
import { Builder, type Failed, hasFailed, titleOf } from './builder.js';
import { packagesLeftAlone } from './installed.js';
import { type Job, Jobs } from './jobs.js';
import { removeStaleOutput } from './stale-output.js';

const MAKES_FILES = /build|bundle|compile|prepare|postinstall/;

function manifestOf({ of }: Job): string {
  return posix.join(of.folder, 'package.json');
}

async function problemOf(
  ctx: CheckContext,
  job: Job,
  { exitCode, lines }: Failed,
): Promise<Problem> {
  const file = manifestOf(job);
  const explanation = explanationIn(lines).join('\n') || `It exited with code ${exitCode}.`;
  return {
    ruleId: 'build-failed',
    severity: 'error',
    message: `"${job.name}" failed: ${explanation}`,
    location: { file, startLine: lineOfKey(await ctx.fs.readFile(file), ['scripts', job.name]) },
    discriminator: job.name,
    isNamed: true,
  };
}

function notesOn({ fates }: Builder, alone: readonly Job[]): readonly string[] {
  const blocked = [...fates].flatMap(([job, fate]) =>
    typeof fate === 'object' && 'blockedBy' in fate ? { job, cause: fate.blockedBy } : [],
  );
  const notBuilt = (jobs: readonly Job[], why: string): readonly string[] =>
    jobs.length > 0 ? [`Not built, as ${why}: ${jobs.map(titleOf).join(', ')}.`] : [];
  return [
    ...[...groupBy(blocked, ({ cause }) => cause)].flatMap(([cause, all]) =>
      notBuilt(
        all.map(({ job }) => job),
        `${titleOf(cause)} failed`,
      ),
    ),
    ...notBuilt(alone, 'their dependencies are not installed'),
  ];
}

export async function build(ctx: CheckContext): Promise<Inspection> {
  const packages = await readProjectPackages(ctx);
  const jobs = new Jobs(ctx, packages);
  const leftAlone = await packagesLeftAlone(ctx, packages);
  const alone = jobs.requested.filter(({ of }) => leftAlone.includes(of));
  const candidates = jobs.requested.filter((job) => !alone.includes(job));
  const wanted = candidates.filter((job) => !ctx.isBase || ctx.files.includes(manifestOf(job)));
  if (wanted.length === 0)
    return ctx.isBase ? { problems: [] } : { skipReason: 'There is no "build" script to run.' };

  const root = await ctx.folders.copy();
  // A package that is made by a script that is not run has to keep its output.
  const isMadeHere = (one: ProjectPackage): boolean =>
    candidates.some(({ of }) => of === one) ||
    !Object.keys(one.scripts).some((name) => MAKES_FILES.test(name));
  await removeStaleOutput(ctx, root, packages.filter(isMadeHere));

  const builder = new Builder(ctx, root, jobs, candidates);
  // A root may use the output of packages that it does not declare.
  const isRoot = ({ of }: Job): number => Number(of.folder === '.');
  for (const job of wanted.toSorted((a, b) => isRoot(a) - isRoot(b))) await builder.build(job);

  const problems: Problem[] = [];
  for (const [job, fate] of builder.fates) {
    if (hasFailed(fate)) problems.push(await problemOf(ctx, job, fate));
  }
  const built = [...builder.fates].filter(([, fate]) => fate === 'built');
  return {
    problems,
    details: { built: built.map(([job]) => titleOf(job)), notes: notesOn(builder, alone) },
  };
}
