import { type CheckContext, type Problem, toolFailure } from '@sentiness/check-sdk';
import {
  type Formatter,
  findUnformatted,
  formatTexts,
  type Texts,
} from '@sentiness/kit/formatting';
import { commandOn } from '@sentiness/kit/tasks';
import { jobOf } from './tasks.js';
import { CONFIG_FILES, runBiome } from './tool.js';

/** Flags of `biome check` that `biome format` refuses. */
const NOT_FOR_FORMAT =
  /^--(only|skip|jsx-everywhere|formatter-enabled|organize-imports-enabled|enforce-assist|md-analyze-embeds|(\w+-)?(linter|assists?)-enabled)=/;

function biome(ctx: CheckContext): Formatter {
  const args = [
    'format',
    '--write',
    ...jobOf(ctx).flags.filter((flag) => !NOT_FOR_FORMAT.test(flag)),
  ];
  return {
    name: 'Biome',
    configNames: CONFIG_FILES,
    fix: (file) => commandOn(ctx.task, file, 'biome', ...args),
    async write(cwd, paths) {
      const result = await runBiome(ctx, [...args, ...paths], { cwd });
      if (result.exitCode === 0) return undefined;
      return { error: toolFailure('biome', 'could not format', result), unparsed: [] };
    },
  };
}

export async function format(ctx: CheckContext, texts: Texts): Promise<Texts> {
  return jobOf(ctx).formats ? formatTexts(ctx, biome(ctx), texts) : texts;
}

/** Biome's report names each unformatted file. That stands only where its pieces cannot be had. */
export async function inPieces(
  ctx: CheckContext,
  problems: readonly Problem[],
): Promise<readonly Problem[]> {
  const filesWith = (rule: string): ReadonlySet<string> =>
    new Set(problems.filter(({ ruleId }) => ruleId === rule).map(({ location }) => location.file));
  const broken = filesWith('parse');
  const files = [...filesWith('format')].filter((file) => !broken.has(file));
  const pieces = await findUnformatted(ctx, biome(ctx), files);
  const explained = new Set(pieces.map(({ location }) => location.file));
  return [
    ...problems.filter(
      ({ ruleId, location }) => ruleId !== 'format' || !explained.has(location.file),
    ),
    ...pieces,
  ];
}
