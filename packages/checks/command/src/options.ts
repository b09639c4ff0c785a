import { posix, resolve, win32 } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { CheckFailure, type Options, type PolicyFile, type Scope } from '@sentiness/check-sdk';
import { findProgram } from '@sentiness/kit';
import * as z from 'zod/mini';

const LIST_OF_WORDS = 'expected the program and its arguments as a list, such as ["ruff", "check"]';

function normalizePath(path: string): string {
  return posix.join(path.replaceAll('\\', '/'), '.');
}

/** The command also runs in copies of the project, which any other path would lead out of. */
function staysInProject(path: string): boolean {
  return !win32.isAbsolute(path) && !/^\.\.(?:\/|$)/.test(normalizePath(path));
}

const pathInProject = z
  .string()
  .check(z.refine(staysInProject, 'expected a relative path inside the project'));
const globs = z.array(z.string().check(z.minLength(1)), 'expected a list of globs');

export const OPTIONS = {
  run: z.tuple([z.string(LIST_OF_WORDS).check(z.minLength(1))], z.string(), LIST_OF_WORDS),
  format: z.enum(
    ['sarif', 'checkstyle', 'junit', 'lines', 'exit-code'],
    'expected sarif, checkstyle, junit, lines or exit-code',
  ),
  folder: z._default(pathInProject, '.'),
  report: z.optional(pathInProject),
  scope: z.optional(
    z.enum(['project', 'file', 'suite', 'runtime'], 'expected project, file, suite or runtime'),
  ),
  files: z.optional(globs),
  policy: z._default(globs, []),
  exitCodes: z._default(z.array(z.int(), 'expected a list of exit codes'), [1]),
};

export type CommandOptions = Options<typeof OPTIONS>;

export function scopeOf({ scope, format }: CommandOptions): Scope {
  // Tests read more than the tree, and a config that breaks them must not break the base too.
  if (format === 'junit') return scope ?? 'suite';
  // A bare failure is never old debt, so running a build or a test suite on the base tells nothing.
  return scope ?? (format === 'exit-code' ? 'runtime' : 'project');
}

/** The declared files, and the program itself when it is a script of the project. */
export function policyOf(checkConfig: CheckContext['checkConfig']): readonly PolicyFile[] {
  const { data: options } = z.object(OPTIONS).safeParse(checkConfig);
  // Options that are not valid fail the run itself.
  if (options === undefined) return [];
  const [program] = options.run;
  const script = normalizePath(`${options.folder}/${program}`);
  const isOwnScript = /[/\\]/.test(program) && !win32.isAbsolute(program) && staysInProject(script);
  return isOwnScript ? [...options.policy, script] : options.policy;
}

export function refuseConflicts({ scope, format, files, report }: CommandOptions): void {
  if (report !== undefined && format !== 'junit') {
    throw new CheckFailure('The option "report" needs "format": "junit". Remove it.');
  }
  if (scope === 'file' && format === 'junit') {
    throw new CheckFailure('A test depends on more than its own file. Remove "scope": "file".');
  }
  if (files !== undefined && scope !== 'file') {
    throw new CheckFailure('The option "files" needs "scope": "file". Add that, or remove it.');
  }
  if (scope === 'file' && format === 'exit-code') {
    throw new CheckFailure(
      'An exit code does not say which file failed. Choose another "format", or remove "scope": "file".',
    );
  }
}

type Lookup = { readonly program: string } | { readonly reason: string };

/** The path of the program in `run`, or why it cannot be started. */
export async function lookUp(ctx: CheckContext, { run, folder }: CommandOptions): Promise<Lookup> {
  const cwd = resolve(ctx.cwd, folder);
  if (!(await ctx.fs.exists(cwd)) || !(await ctx.fs.stat(cwd)).isDirectory) {
    return { reason: `There is no folder ${folder}. Correct the option "folder".` };
  }
  const [name] = run;
  const program = await findProgram({ ...ctx, cwd }, name);
  if (program !== undefined) return { program };
  const remedy = /\s/.test(name)
    ? 'No shell is used, so give each word of "run" as a string of its own.'
    : 'Install it, or correct the option "run".';
  return { reason: `The program "${name}" was not found. ${remedy}` };
}
