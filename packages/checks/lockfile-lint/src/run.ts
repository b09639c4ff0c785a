import { join } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  parseJson,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { projectPath, readIfPresent } from '@sentiness/kit';
import type { PackageManager } from '@sentiness/kit/lockfiles';
import * as z from 'zod/mini';
import { parseViolations, type Violation } from './normalize.js';
import { CONFIG_FILES, CONFIG_KEY, TOOL } from './tool.js';

type Target = { readonly path: string; readonly text: string; readonly manager: PackageManager };

const DEFAULT_HOSTS = ['npm', 'yarn'];

// In place of --validate-https, which also rejects local files and every entry of Yarn Berry.
const SAFE_SCHEMES = [
  ...['https:', 'git+https:', 'git+ssh:', 'ssh:'],
  ...['npm:', 'workspace:', 'patch:', 'file:', 'link:', 'portal:'],
];

// The tool aborts when the first entry of a Yarn 1 file is a local package.
// This one satisfies it, and holds nothing that a validator reads.
const YARN_PREAMBLE = '# yarn lockfile v1\n"@first@0":\n  version "0"\n  resolution "none"\n\n';

const DEBUG_LINE = /^\S+Z lockfile-lint .*\n/gm;

const NO_VALIDATOR =
  "lockfile-lint checked nothing: the project's config for it is broken or turns on no " +
  'validator. Fix it, or remove it to get the defaults.';

async function hasOwnConfig({ fs, projectFiles }: CheckContext): Promise<boolean> {
  if (CONFIG_FILES.some((file) => projectFiles.includes(file))) return true;
  const text = await readIfPresent(fs, 'package.json');
  if (!text?.includes(`"${CONFIG_KEY}"`)) return false;
  return CONFIG_KEY in (await parseJson(z.record(z.string(), z.unknown()), text, 'package.json'));
}

async function validatorFlags(
  ctx: CheckContext,
  allowedHosts: readonly string[] | undefined,
): Promise<readonly string[]> {
  if (await hasOwnConfig(ctx)) return allowedHosts ? ['--allowed-hosts', ...allowedHosts] : [];
  return [
    ...['--allowed-hosts', ...(allowedHosts ?? DEFAULT_HOSTS)],
    ...['--allowed-schemes', ...SAFE_SCHEMES],
    '--validate-integrity',
    '--validate-package-names',
  ];
}

/** The tool aborts on a BOM. */
function readableText({ text, manager }: Target): string {
  const plain = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  return manager === 'yarn' ? YARN_PREAMBLE + plain : plain;
}

/** Writes a copy that the tool can read, and gives the glob that matches only it. */
async function stage(ctx: CheckContext, target: Target): Promise<string> {
  const copy = join(await ctx.folders.scratch(), 'lockfile');
  await ctx.fs.writeFile(copy, readableText(target));
  return projectPath(ctx.cwd, copy).replace(/[()[\]{}*?!+@|]/g, '\\$&');
}

export async function runLockfileLint(
  ctx: CheckContext,
  target: Target,
  allowedHosts: readonly string[] | undefined,
): Promise<readonly Violation[]> {
  const args = [
    `--path=${await stage(ctx, target)}`,
    `--type=${target.manager === 'npm' ? 'npm' : 'yarn'}`,
    '--format=plain',
    ...(await validatorFlags(ctx, allowedHosts)),
  ];
  // Only the debug log tells a clean run from one without validators.
  const env = { DEBUG: 'lockfile-lint', DEBUG_COLORS: 'no', DEBUG_HIDE_DATE: undefined };
  const result = await runTool(ctx, TOOL, args, { env });
  if (result.stderr.includes('total validators invoked: 0')) throw new CheckFailure(NO_VALIDATOR);

  const stderr = result.stderr.replace(DEBUG_LINE, '');
  const violations = parseViolations(stderr);
  const hasFinished =
    violations.length > 0
      ? stderr.includes('security issues detected!')
      : result.stdout.includes('No issues detected');
  if (hasFinished) return violations;
  throw toolFailure(TOOL.name, `gave no verdict on ${target.path}`, { ...result, stderr });
}
