import { type CheckContext, defineCheck, type Problem } from '@sentiness/check-sdk';
import { isLockfile, parseLockfile } from '@sentiness/kit/lockfiles';
import * as z from 'zod/mini';
import { type Gap, gapIn, gapProblem, missingIntegrityProblems } from './gaps.js';
import { toProblems } from './normalize.js';
import { runLockfileLint } from './run.js';
import { CONFIG_FILES, CONFIG_KEY, TOOL } from './tool.js';

type Examination = { readonly problems: readonly Problem[]; readonly gap: Gap | undefined };

const SUPPORTED = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|yarn\.lock)$/;

async function examine(
  ctx: CheckContext,
  path: string,
  allowedHosts: readonly string[] | undefined,
): Promise<Examination> {
  if (!SUPPORTED.test(path)) {
    const reason = `lockfile-lint reads the lockfiles of npm and Yarn only, not ${path}.`;
    return { problems: [], gap: { path, reason, isTotal: true } };
  }
  const text = await ctx.fs.readFile(path);
  const lockfile = await parseLockfile(path, text);
  const gap = gapIn(path, lockfile);
  if (lockfile.packages.length === 0) return { problems: [], gap };
  const violations = await runLockfileLint(ctx, { path, text, ...lockfile }, allowedHosts);
  return {
    problems: [
      ...toProblems(path, lockfile, violations),
      ...missingIntegrityProblems(path, lockfile),
    ],
    gap,
  };
}

export default defineCheck({
  id: 'lockfile-lint',
  category: 'security',
  defaultTier: 'standard',
  setup: { summary: 'unsafe sources in the lockfile' },
  // Not `file`: a lockfile that cannot be checked is then named on every run, changed or not.
  scope: 'project',
  isSelfContained: true,
  tool: TOOL,
  configFiles: CONFIG_FILES,
  policy: [...CONFIG_FILES, { file: 'package.json', keys: [CONFIG_KEY] }],
  accepts: isLockfile,
  options: {
    allowedHosts: z.optional(
      z
        .array(z.string().check(z.regex(/^[^\s-]\S*$/, 'Give a host, such as "npm.example.com"')))
        .check(z.minLength(1, 'Give at least one host')),
    ),
  },
  async inspect(ctx, { allowedHosts }) {
    if (ctx.files.length === 0) {
      return { skipReason: 'The project has no lockfile, so there is nothing to check.' };
    }
    const examinations: Examination[] = [];
    for (const path of ctx.files) examinations.push(await examine(ctx, path, allowedHosts));
    const problems = examinations.flatMap((each) => each.problems);
    const gaps = examinations.flatMap(({ gap }) => gap ?? []);
    if (problems.length === 0 && examinations.every(({ gap }) => gap?.isTotal)) {
      return { skipReason: gaps.map(({ reason }) => reason).join(' ') };
    }
    return { problems: [...problems, ...gaps.map(gapProblem)] };
  },
});
