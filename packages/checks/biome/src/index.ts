import {
  type CheckContext,
  CheckFailure,
  defineCheck,
  fileBatches,
  type Problem,
  parseJson,
  runTool,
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
import * as z from 'zod/mini';
import { skipAdvice, toProblem, withoutEchoes } from './normalize.js';
import { type Diagnostic, reportSchema } from './report.js';
import { BIOME, CONFIG_FILES, hasVersion, runnableBiome } from './tool.js';

const FLAGS = [
  '--reporter=json',
  '--colors=off',
  '--max-diagnostics=none',
  '--no-errors-on-unmatched',
  '--files-ignore-unknown=true',
];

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
  for (const name of CONFIG_FILES) {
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
  const result = await runTool(ctx, await runnableBiome(ctx), args, {
    // The project's own config is the policy, whatever the caller's shell prefers.
    env: { BIOME_CONFIG_PATH: undefined },
  });
  if (!result.stdout.startsWith('{')) throw toolFailure('biome', 'gave no report', result);
  const { diagnostics } = await parseJson(reportSchema, result.stdout, "Biome's report");
  if (result.exitCode !== 0 && diagnostics.length === 0) {
    throw toolFailure('biome', 'failed without naming a problem', result);
  }
  return withoutEchoes(diagnostics);
}

export default defineCheck({
  id: 'biome',
  category: 'lint',
  defaultTier: 'fast',
  setup: {
    summary: 'lint',
    group: 'linter',
    suits: ({ hasManifest, hasAlternative }) => hasManifest && !hasAlternative,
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
  accepts: mayBeLinted,
  scope: async (ctx) => (await import('./scope.js')).biomeScope(ctx),
  options: { format: z._default(z.boolean(), false) },

  async inspect(ctx, { format }) {
    await refuseBrokenConfig(ctx);
    const isBulky = ctx.files.length > FILES_PER_BULKY_REPORT && (await hasVersion(ctx, '<2.4.0'));
    const toBatches = isBulky ? smallBatches : fileBatches;
    const command = [format ? 'check' : 'lint', ...FLAGS];
    const problems: Problem[] = [];
    const unexamined: UnexaminedFile[] = [];
    for (const batch of toBatches(ctx.files)) {
      const read = sourceReader(ctx.fs);
      for (const diagnostic of await diagnose(ctx, [...command, ...batch])) {
        const file = projectPath(ctx.cwd, diagnostic.file ?? '.') || '.';
        const advice = skipAdvice(diagnostic);
        if (advice === undefined) problems.push(toProblem(diagnostic, file, await read(file)));
        else unexamined.push({ file, advice });
      }
    }
    refuseUnexamined('Biome', unexamined);
    return { problems };
  },
});
