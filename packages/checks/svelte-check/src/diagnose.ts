import { resolve, sep } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  type Inspection,
  type Problem,
  parseJson,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { projectPath } from '@sentiness/kit';
import { flagValues, underWarningLimit } from '@sentiness/kit/tasks';
import * as z from 'zod/mini';
import { configFlags, requireGeneratedConfig, syncRemedy } from './packages.js';
import { SVELTE_CHECK } from './tool.js';

const position = z.object({ line: z.number(), character: z.number() });
const diagnosticSchema = z.object({
  type: z.enum(['ERROR', 'WARNING']),
  filename: z.string(),
  start: position,
  end: position,
  message: z.string(),
  code: z.nullish(z.union([z.number(), z.string()])),
  source: z.nullish(z.string()),
});

// Each line starts with the time. A config may print others between them.
const DIAGNOSTIC = /^\d+ (\{"type":[^\n]*)/gm;
const COMPLETED = /^\d+ COMPLETED (\d+) FILES/m;
const UNSYNCED_ROUTE = /^Cannot find module '\.\/\$types(\.js)?'/;

function toProblem(
  ctx: CheckContext,
  workspace: string,
  { type, filename, start, end, message, code, source }: z.infer<typeof diagnosticSchema>,
): Problem {
  const withoutRoot = (text: string, root: string): string =>
    text.replaceAll(`${root.replaceAll(sep, '/')}/`, '');
  return {
    ruleId: typeof code === 'number' ? `TS${code}` : (code ?? source ?? 'svelte'),
    severity: type === 'ERROR' ? 'error' : 'warning',
    message: [ctx.cwd, ctx.projectRoot].reduce(withoutRoot, message).replace(/\s*\n\s*/g, ' '),
    location: {
      file: projectPath(ctx.cwd, resolve(workspace, filename)),
      startLine: start.line + 1,
      startColumn: start.character + 1,
      endLine: end.line + 1,
      endColumn: end.character + 1,
    },
  };
}

export async function diagnose(ctx: CheckContext): Promise<Inspection> {
  const { task } = ctx;
  const workspace = resolve(ctx.cwd, task?.folder ?? '.', flagValues(task, 'workspace')[0] ?? '.');
  await requireGeneratedConfig(ctx, workspace);

  const failsOnWarnings = flagValues(task, 'fail-on-warnings').some((value) => value !== 'false');
  // Warnings that `--threshold` hides would still fail the script.
  const args = (task?.args ?? []).filter((arg) => !(failsOnWarnings && /^--threshold=/.test(arg)));
  const added = [...(await configFlags(ctx, workspace)), '--output', 'machine-verbose'];
  const result = await runTool(ctx, SVELTE_CHECK, [...args, ...added]);
  const fileCount = COMPLETED.exec(result.stdout)?.[1];
  if (fileCount === undefined) throw toolFailure(SVELTE_CHECK.name, 'gave no report', result);
  if (fileCount === '0') {
    const folder = projectPath(ctx.cwd, workspace) || 'the project';
    throw new CheckFailure(
      `svelte-check found no files in ${folder}. Fix its flags or its config.`,
    );
  }

  const all: Problem[] = [];
  for (const [, line = ''] of result.stdout.matchAll(DIAGNOSTIC)) {
    const diagnostic = await parseJson(diagnosticSchema, line, "svelte-check's report");
    all.push(toProblem(ctx, workspace, diagnostic));
  }
  const problems = all.filter(({ message }) => !UNSYNCED_ROUTE.test(message));
  const unsynced = all.find(({ message }) => UNSYNCED_ROUTE.test(message))?.location.file;
  return {
    problems: underWarningLimit(problems, failsOnWarnings ? 0 : -1),
    incompleteReason:
      unsynced && `The types for ${unsynced} are not generated yet. ${syncRemedy(ctx, workspace)}`,
  };
}
