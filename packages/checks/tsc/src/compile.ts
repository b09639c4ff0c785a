import {
  type CheckContext,
  CheckFailure,
  detectTool,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { excerpt } from '@sentiness/kit';
import { withBuildInfo } from './build-info.js';
import {
  type CompilerOutput,
  type Diagnostic,
  formatDiagnostic,
  hasNoInputs,
  parseOutput,
} from './output.js';
import { TSC } from './tool.js';

export type Compilation = CompilerOutput & {
  /** The error that kept the compiler from checking any types. */
  readonly syntaxError: Diagnostic | undefined;
};

const WRITE_NOTHING = ['--noEmit', '--emitDeclarationOnly', 'false', '--generateTrace', 'null'];
const UNKNOWN_OPTION = /^TS502[35]$/;
const SURELY_A_TYPE_ERROR = /^TS23\d\d$/;

export function configFailure(configFile: string, errors: readonly Diagnostic[]): CheckFailure {
  const said = excerpt(errors.map(formatDiagnostic).join('\n'));
  return new CheckFailure(
    `tsc cannot check ${configFile}. Fix the config, or install what it needs:\n${said}`,
  );
}

async function runCompiler(ctx: CheckContext, args: readonly string[]): Promise<CompilerOutput> {
  const flags = [...args, ...WRITE_NOTHING, '--pretty', 'false'];
  const result = await runTool(ctx, TSC, flags, { cwd: ctx.cwd, exitCodes: [0, 1, 2] });
  const output = parseOutput(result.stdout);
  // On some configs without inputs it prints nothing at all.
  const hasListing = output.files.length > 0 || result.stdout + result.stderr === '';
  const hasFinished = result.exitCode === 0 ? hasListing : output.diagnostics.length > 0;
  if (!hasFinished) throw toolFailure(TSC.name, 'gave no report', result);
  return output;
}

/** Overrules `noCheck`, which compilers before 5.6 do not take as a flag. */
async function forceCheckFlags(ctx: CheckContext): Promise<readonly string[]> {
  const { version = '' } = await detectTool(ctx, TSC);
  return /^(4\.|5\.[0-5]\.)/.test(version) ? [] : ['--noCheck', 'false'];
}

/** tsc checks on past an unknown option, but past no other fault of a config. */
function isFatalToConfig({ place, code }: Diagnostic): boolean {
  return (place === undefined || place.file.endsWith('.json')) && !UNKNOWN_OPTION.test(code);
}

/** Codes do not tell syntax errors from others, but a run that only parses does. */
async function findSyntaxError(
  ctx: CheckContext,
  runnableConfig: string,
  diagnostics: readonly Diagnostic[],
): Promise<Diagnostic | undefined> {
  const wereTypesChecked =
    diagnostics.length === 0 || diagnostics.some(({ code }) => SURELY_A_TYPE_ERROR.test(code));
  if (wereTypesChecked) return undefined;
  const parsed = await runCompiler(ctx, ['-p', runnableConfig, '--listFilesOnly']);
  return parsed.diagnostics.find(({ code }) => !UNKNOWN_OPTION.test(code));
}

/**
 * Checks the project `configFile` by way of `runnableConfig`, which is that file or a stand-in.
 * Gives `undefined` if tsc showed no sign of any input.
 */
export async function compile(
  ctx: CheckContext,
  configFile: string,
  runnableConfig: string,
): Promise<Compilation | undefined> {
  const flags = ['-p', runnableConfig, '--listFiles', ...(await forceCheckFlags(ctx))];
  const output = await withBuildInfo(ctx, configFile, (buildInfoFile) =>
    runCompiler(ctx, [...flags, '--incremental', '--tsBuildInfoFile', buildInfoFile]),
  );
  const { diagnostics, files } = output;
  if (hasNoInputs(output) || diagnostics.length + files.length === 0) return undefined;
  const configErrors = diagnostics.filter(isFatalToConfig);
  if (configErrors.length > 0) throw configFailure(configFile, configErrors);
  return { ...output, syntaxError: await findSyntaxError(ctx, runnableConfig, diagnostics) };
}
