// What a project builds on without saying so. Only a compilation shows it.
import { dirname, posix, resolve } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { projectPath } from '@sentiness/kit';
import type { Builders, Project } from './builders.js';
import type { Compilation } from './compile.js';
import { aliasTargets } from './config-chain.js';
import { type Diagnostic, missesModule } from './output.js';
import type { Packages } from './packages.js';
import type { Need } from './projects.js';

export type Compiled = {
  readonly project: Project;
  readonly emits: boolean;
  readonly compilation: Compilation;
};

const OWN_DECLARATIONS = /^(?!.*\bnode_modules[/\\]).*\.d\.[cm]?ts$/;

/** Where an import that led nowhere may have been meant to lead. */
async function soughtBy(
  ctx: CheckContext,
  packages: Packages,
  { chain }: Project,
  { message, place }: Diagnostic,
): Promise<readonly string[]> {
  const specifier = /'(.+?)'/.exec(message)?.[1];
  if (specifier === undefined || place === undefined) return [];
  if (specifier.startsWith('.')) return [resolve(dirname(place.file), specifier)];
  const around = await packages.around(posix.dirname(projectPath(ctx.cwd, place.file)));
  if (specifier.startsWith('#') && around[0]?.imports.length)
    return [...aliasTargets(chain, specifier), ...around[0].imports];
  const inPackages = [...around, ...(await packages.workspace())].flatMap(
    ({ name, folder, entries }) =>
      name && `${specifier}/`.startsWith(`${name}/`)
        ? [...entries, folder + specifier.slice(name.length)]
        : [],
  );
  return [...aliasTargets(chain, specifier), ...inPackages];
}

/** The projects whose output a compilation read or missed, and that were not built before it. */
export async function unmetNeeds(
  ctx: CheckContext,
  packages: Packages,
  builders: Builders,
  compiled: readonly Compiled[],
): Promise<readonly Need[]> {
  const needs: Need[] = [];
  const filled = new Set<string | undefined>();
  for (const { project, emits, compilation } of compiled) {
    const missed = compilation.diagnostics.filter(missesModule);
    const sought = await Promise.all(missed.map((one) => soughtBy(ctx, packages, project, one)));
    const read = compilation.files.filter((file) => OWN_DECLARATIONS.test(file));
    const needed = new Set<Project>();
    for (const path of new Set([...read, ...sought.flat()])) {
      const builder = await builders.ofPath(projectPath(ctx.cwd, path));
      if (builder === undefined || builder.file === project.file) continue;
      if (!filled.has(builders.outputOf(builder))) needed.add(builder);
    }
    for (const builder of needed) needs.push([project, builder]);
    if (emits) filled.add(builders.outputOf(project));
  }
  return needs;
}
