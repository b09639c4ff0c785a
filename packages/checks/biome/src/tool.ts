import {
  type CheckContext,
  detectTool,
  type ExecFileResult,
  runTool,
  type Tool,
} from '@sentiness/check-sdk';
import { isInRange } from '@sentiness/kit/versions';

const PACKAGE = `@biomejs/cli-${process.platform}-${process.arch}`;
const BINARY = `${PACKAGE}/${process.platform === 'win32' ? 'biome.exe' : 'biome'}`;
const MUSL_BINARY = `${PACKAGE}-musl/biome`;
const MUSL_LOADER = `/lib/ld-musl-${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}.so.1`;

export const BIOME: Tool = {
  name: 'biome',
  npmPackage: '@biomejs/biome',
  versions: '^1.9.0 || ^2.0.0',
  nativeBinaries: [BINARY, MUSL_BINARY],
};

export const CONFIG_FILES = ['biome.json', 'biome.jsonc', '.biome.json', '.biome.jsonc'];

/** Biome, with the binaries that can run here. npm often installs those of both C libraries. */
export async function runnableBiome({ env, fs }: CheckContext): Promise<Tool> {
  // Only the package's own launcher knows this override, which NixOS needs.
  if (env.BIOME_BINARY) return { ...BIOME, nativeBinaries: [] };
  if (await fs.exists(MUSL_LOADER)) return { ...BIOME, nativeBinaries: [MUSL_BINARY, BINARY] };
  return BIOME;
}

const FLAGS = ['--colors=off', '--no-errors-on-unmatched', '--files-ignore-unknown=true'];

export async function runBiome(
  ctx: CheckContext,
  [command = '', ...args]: readonly string[],
  options: { readonly cwd?: string } = {},
): Promise<ExecFileResult> {
  // The project's own config is the policy, whatever the caller's shell prefers.
  const env = { BIOME_CONFIG_PATH: undefined };
  return runTool(ctx, await runnableBiome(ctx), [command, ...FLAGS, ...args], { ...options, env });
}

export async function hasVersion(ctx: CheckContext, range: string): Promise<boolean> {
  return isInRange((await detectTool(ctx, BIOME)).version, range);
}
