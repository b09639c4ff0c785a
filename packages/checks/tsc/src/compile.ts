// Starting a compiler, and telling what its answer is worth.
import { join } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  detectTool,
  type ExecFileResult,
  runTool,
  type Task,
  toolFailure,
} from '@sentiness/check-sdk';
import { excerpt, findPackage, type InstalledPackage } from '@sentiness/kit';
import type { Consulted } from '@sentiness/kit/programs';
import type { Run } from './library.js';
import {
  type CompilerOutput,
  type Diagnostic,
  formatDiagnostic,
  parseOutput,
  saysNoInputs,
} from './output.js';
import type { Shadow } from './shadow.js';
import { compilerNamed, TSC, VUE_TSC } from './tool.js';

export type Compiler = {
  /** Says which program it is, and whose copy. */
  readonly task: Task;
  /** Names its version, and that of the TypeScript inside it. */
  readonly id: string;
  /** Whether it is 5.6 or later, and so has `--noCheck` and finds declaration errors without emitting. */
  readonly isRecent: boolean;
  /** vue-tsc 1 refuses to. */
  readonly canEmitScripts: boolean;
  /** The package, if the compiler is plain TypeScript that can be loaded as a library. */
  readonly library: InstalledPackage | undefined;
};

export type Compilation = {
  readonly diagnostics: readonly Diagnostic[];
  /** None if the config has no inputs. */
  readonly files: readonly string[];
  /** The error that kept the compiler from checking any types. */
  readonly blocker?: Diagnostic | undefined;
  readonly consulted?: Consulted | undefined;
};

const PLAIN_OUTPUT = ['--pretty', 'false', '--generateTrace', 'null'];
export const NO_EMIT = ['--noEmit', '--emitDeclarationOnly', 'false'];

const UNKNOWN_OPTION = /^TS502[35]$/;
const SURELY_A_TYPE_ERROR = /^TS23\d\d$/;
// A file outside `rootDir` or `include`, or a reference that cannot be built on.
const MISPLACED = /^TS(6059|630[567]|6310)$/;

export async function findCompiler(ctx: CheckContext, task: Task): Promise<Compiler | undefined> {
  const tool = compilerNamed(task.program);
  const { available, version } = await detectTool({ ...ctx, task }, tool);
  if (!available) return undefined;
  const typescript = await findPackage(ctx.fs, join(ctx.cwd, task.folder), 'typescript');
  const inner = (tool === VUE_TSC ? typescript?.version : version) ?? '';
  return {
    task,
    id: `${tool.name} ${version} ${inner}`,
    isRecent: !/^(4\.|5\.[0-5]\.)/.test(inner),
    canEmitScripts: tool !== VUE_TSC || !version?.startsWith('1.'),
    library: tool === TSC && /^[56]\./.test(inner) ? typescript : undefined,
  };
}

/** The flags of a run that checks everything, says what it read, and keeps its state in `buildInfo`. */
export function checkingFlags({ isRecent }: Compiler, buildInfo: string): readonly string[] {
  const overruled = isRecent ? ['--noCheck', 'false'] : [];
  return [
    ...overruled,
    ...['--assumeChangesOnlyAffectDirectDependencies', 'false'],
    ...['--listFiles', '--incremental', '--tsBuildInfoFile', buildInfo],
    ...PLAIN_OUTPUT,
  ];
}

export function startCompiler(
  ctx: CheckContext,
  { task }: Compiler,
  args: readonly string[],
  cwd: string,
): Promise<ExecFileResult> {
  const options = { cwd, exitCodes: [0, 1, 2] };
  return runTool({ ...ctx, task }, compilerNamed(task.program), args, options);
}

/** Compiles as `startCompiler` would. Where the result is kept, a library tells more of what it needed. */
export async function compile(
  ctx: CheckContext,
  compiler: Compiler,
  args: readonly string[],
  cwd: string,
  shadow?: Shadow,
): Promise<Run> {
  const typescript = compiler.library?.folder;
  if (!typescript || args[0] !== '-p' || !ctx.reuse?.knownKeys)
    return startCompiler(ctx, compiler, args, cwd);
  const { runInLibrary } = await import('./library.js');
  const [run] = await runInLibrary(ctx, { typescript, commandLines: [args] }, cwd, shadow);
  return run ?? startCompiler(ctx, compiler, args, cwd);
}

export function readOutput(
  { task }: Compiler,
  result: ExecFileResult,
  cwd: string,
): CompilerOutput {
  const output = parseOutput(result.stdout, cwd);
  // On some configs without inputs it prints nothing at all.
  const hasListing = output.files.length > 0 || result.stdout + result.stderr === '';
  const hasFinished = result.exitCode === 0 ? hasListing : output.diagnostics.length > 0;
  if (!hasFinished) throw toolFailure(compilerNamed(task.program).name, 'gave no report', result);
  return output;
}

/** tsc checks on past an unknown option in a config, but past no other fault of one. */
function stopsChecking({ place, code }: Diagnostic): boolean {
  return place === undefined || (place.file.endsWith('.json') && !UNKNOWN_OPTION.test(code));
}

/** Fails if the fault lies with `subject`: a config, or the files of a call. */
export function refuseBadConfig(root: string, subject: string, output: Compilation): void {
  const errors = output.diagnostics.filter(
    (one) => stopsChecking(one) && !saysNoInputs(one) && !MISPLACED.test(one.code),
  );
  if (errors.length === 0) return;
  const said = excerpt(errors.map((error) => formatDiagnostic(root, error)).join('\n'));
  throw new CheckFailure(
    `tsc cannot check ${subject}. Fix the config, or install what it needs:\n${said}`,
  );
}

/** Codes do not tell syntax errors from others, but a run of `args` that only parses does. */
export async function findBlocker(
  ctx: CheckContext,
  compiler: Compiler,
  {
    args,
    cwd,
    shadow,
  }: { readonly args: readonly string[]; readonly cwd: string; readonly shadow?: Shadow },
  diagnostics: readonly Diagnostic[],
): Promise<Diagnostic | undefined> {
  const wereTypesChecked =
    diagnostics.every(saysNoInputs) ||
    diagnostics.some(({ code }) => SURELY_A_TYPE_ERROR.test(code));
  if (wereTypesChecked) return undefined;
  const fault = diagnostics.find(stopsChecking);
  if (fault) return fault;
  const flags = [...args, '--listFilesOnly', ...NO_EMIT, ...PLAIN_OUTPUT];
  const parsed = readOutput(compiler, await compile(ctx, compiler, flags, cwd, shadow), cwd);
  return parsed.diagnostics.find(({ code }) => !UNKNOWN_OPTION.test(code));
}
