import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ancestors } from '@sentiness/kit';
import { decode, readBytesIfPresent } from '@sentiness/kit/disk';
import { parseJsonc } from '@sentiness/kit/jsonc';
import { type PackageManager, packageManagerOf } from '@sentiness/kit/lockfiles';
import * as z from 'zod/mini';
import { SentinessError } from '../system/errors.js';
import type { ProjectRoot } from './snapshot/root.js';

const section = z.optional(z.record(z.string(), z.unknown()));

const ManifestSchema = z.object({
  packageManager: z.optional(z.string()),
  workspaces: z.optional(z.unknown()),
  dependencies: section,
  devDependencies: section,
});

type Manifest = z.infer<typeof ManifestSchema>;

/** What a project is built with. */
export type Stack = {
  readonly hasManifest: boolean;
  /** What the project asks for, or the workspace around it. It may not be installed. */
  readonly dependencies: ReadonlySet<string>;
  readonly packageManager: PackageManager | undefined;
  readonly isWorkspaceRoot: boolean;
  /** Yarn keeps the packages in archives, and there is no node_modules to find them in. */
  readonly isPlugAndPlay: boolean;
};

function readManifest(folder: string): Manifest | undefined {
  const path = join(folder, 'package.json');
  const bytes = readBytesIfPresent(path);
  if (bytes === undefined) return undefined;
  const damaged = (fault: string): SentinessError =>
    new SentinessError('MANIFEST_INVALID', `${path} is damaged (${fault}). Correct it first.`);
  const parsed = parseJsonc(decode(bytes));
  if ('syntaxError' in parsed) throw damaged(parsed.syntaxError);
  const { data, error } = ManifestSchema.safeParse(parsed.value);
  if (data !== undefined) return data;
  throw damaged(error.issues.map(({ path, message }) => [...path, message].join(': ')).join('; '));
}

export function readStack({ root, prefix }: ProjectRoot): Stack {
  const upToRepositoryRoot = ancestors(root).slice(0, prefix.split('/').length);
  const levels = upToRepositoryRoot.map((folder) => ({ folder, manifest: readManifest(folder) }));
  const own = levels[0]?.manifest;
  const isPlugAndPlay = upToRepositoryRoot.some((folder) => existsSync(join(folder, '.pnp.cjs')));
  const locked = levels
    .map(({ folder, manifest }) => packageManagerOf(readdirSync(folder), manifest?.packageManager))
    .find((manager) => manager !== undefined);
  return {
    hasManifest: own !== undefined,
    dependencies: new Set(
      levels.flatMap(({ manifest }) =>
        Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies }),
      ),
    ),
    packageManager: isPlugAndPlay ? 'yarn-berry' : locked,
    isWorkspaceRoot: own?.workspaces !== undefined || existsSync(join(root, 'pnpm-workspace.yaml')),
    isPlugAndPlay,
  };
}

const RUNNERS: Readonly<Record<PackageManager, string>> = {
  npm: 'npx',
  pnpm: 'pnpm exec',
  yarn: 'yarn -s',
  'yarn-berry': 'yarn',
  bun: 'bunx',
};

/** What starts Sentiness from a shell in this project. */
export function cliCommand({ dependencies, packageManager = 'npm' }: Stack): string {
  // A runner would download a package that the project does not have.
  return dependencies.has('sentiness') ? `${RUNNERS[packageManager]} sentiness` : 'sentiness';
}

/** Why a package that the project asks for is not in node_modules. */
export function absenceOf({ isPlugAndPlay }: Stack, name: string): string {
  return isPlugAndPlay
    ? `${name} is not in node_modules, and Yarn's Plug'n'Play is not supported.`
    : `${name} is not installed.`;
}

/** What puts the dependencies that the project already asks for in node_modules. */
export function restoreCommand({ packageManager = 'npm', isPlugAndPlay }: Stack): string {
  if (isPlugAndPlay) return 'yarn config set nodeLinker node-modules && yarn install';
  return `${packageManager === 'yarn-berry' ? 'yarn' : packageManager} install`;
}
