import { resolve } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  defineCheck,
  fileBatches,
  type Problem,
  parseJson,
  toolFailure,
} from '@sentiness/check-sdk';
import {
  mayBeLinted,
  projectPath,
  readIfPresent,
  refuseUnexamined,
  sourceReader,
  type UnexaminedFile,
} from '@sentiness/kit';
import { parseJsonc } from '@sentiness/kit/jsonc';
import { fromTask } from '@sentiness/kit/tasks';
import * as z from 'zod/mini';
import { ownConfigs } from './config.js';
import { whyIdle } from './idle.js';
import { skipAdvice, toProblem, withoutEchoes } from './normalize.js';
import { type Diagnostic, reportSchema } from './report.js';
import { followScript, type Job, jobOf, planTasks } from './tasks.js';
import { BIOME, CONFIG_FILES, hasVersion, runBiome } from './tool.js';

const REPORT_FLAGS = ['--reporter=json', '--max-diagnostics=none'];

const FILES_PER_BULKY_REPORT = 100;

/** Before 2.4, each diagnostic carries its whole file, so a report must cover few files. */
function smallBatches(files: readonly string[]): readonly (readonly string[])[] {
  const batches: (readonly string[])[] = [];
  for (let start = 0; start < files.length; start += FILES_PER_BULKY_REPORT) {
    batches.push(...fileBatches(files.slice(start, start + FILES_PER_BULKY_REPORT)));
  }
  return batches;
}

/** Older 2.x releases silently take the default rules when the config is empty or ends in junk. */
async function refuseBrokenConfig(ctx: CheckContext): Promise<void> {
  for (const name of await ownConfigs(ctx)) {
    const text = await readIfPresent(ctx.fs, name);
    const isBroken = text !== undefined && 'syntaxError' in parseJsonc(text);
    if (isBroken && (await hasVersion(ctx, '<2.6.11'))) {
      throw new CheckFailure(`${name} is not valid JSON. Fix its syntax, then check again.`);
    }
  }
}

async function diagnose(
  ctx: CheckContext,
  args: readonly string[],
): Promise<readonly Diagnostic[]> {
  const result = await runBiome(ctx, args);
  if (!result.stdout.startsWith('{')) throw toolFailure('biome', 'gave no report', result);
  const { diagnostics } = await parseJson(reportSchema, result.stdout, "Biome's report");
  if (result.exitCode !== 0 && diagnostics.length === 0) {
    throw toolFailure('biome', 'failed without naming a problem', result);
  }
  return withoutEchoes(diagnostics);
}

async function findProblems(
  ctx: CheckContext,
  { command, flags }: Job,
): Promise<readonly Problem[]> {
  const { task } = ctx;
  const isBulky = ctx.files.length > FILES_PER_BULKY_REPORT && (await hasVersion(ctx, '<2.4.0'));
  const toBatches = isBulky ? smallBatches : fileBatches;
  const problems: Problem[] = [];
  const unexamined: UnexaminedFile[] = [];
  for (const batch of toBatches(ctx.files.map((file) => fromTask(task, file)))) {
    const read = sourceReader(ctx.fs);
    for (const diagnostic of await diagnose(ctx, [command, ...flags, ...REPORT_FLAGS, ...batch])) {
      const file =
        projectPath(ctx.cwd, resolve(ctx.cwd, task?.folder ?? '.', diagnostic.file ?? '.')) || '.';
      const advice = skipAdvice(diagnostic);
      if (advice === undefined) problems.push(toProblem(diagnostic, file, await read(file), task));
      else unexamined.push({ file, advice });
    }
  }
  refuseUnexamined('Biome', unexamined);
  return problems;
}

/** A task that would pass any code is a problem of its config, reported with it. */
async function findIdleConfig(ctx: CheckContext): Promise<readonly Problem[]> {
  const file = (await ownConfigs(ctx)).findLast((config) => ctx.files.includes(config));
  const message = file && (await whyIdle(ctx));
  return message ? [{ ruleId: 'no-rules', severity: 'error', message, location: { file } }] : [];
}

export default defineCheck({
  id: 'biome',
  category: 'lint',
  defaultTier: 'fast',
  setup: {
    summary: 'lint',
    group: 'linter',
    suits: ({ hasManifest, hasAlternative }) => hasManifest && !hasAlternative,
    whyIdle,
    format: async (ctx, texts) => (await import('./format.js')).format(ctx, texts),
  },
  tool: BIOME,
  configFiles: CONFIG_FILES,
  policy: [
    ...CONFIG_FILES,
    '.ignore',
    '.editorconfig',
    '*.grit',
    { file: 'package.json', keys: ['type'] },
    // `noUndeclaredEnvVars` turns itself on in a project that depends on Turborepo.
    { file: 'turbo.json', keys: ['globalEnv', 'globalPassThroughEnv', 'tasks'] },
  ],
  newPackages: { exceptRules: ['lint/correctness/noUndeclaredVariables'] },
  suppressedBy: ['biome-ignore'],
  accepts: mayBeLinted,
  scope: async (ctx) => (await import('./scope.js')).biomeScope(ctx),
  ruleKinds: { format: 'unformatted' },
  options: { format: z.optional(z.boolean()) },
  followScript,
  tasks: planTasks,

  async inspect(ctx) {
    await refuseBrokenConfig(ctx);
    const job = jobOf(ctx);
    const found = job.judge(await findProblems(ctx, job));
    const isUnformatted = found.some(({ ruleId }) => ruleId === 'format');
    const problems = isUnformatted
      ? await (await import('./format.js')).inPieces(ctx, found)
      : found;
    return { problems: [...problems, ...(await findIdleConfig(ctx))] };
  },
});
