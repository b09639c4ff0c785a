// The folders that have scripts, and what those say.
import { posix } from 'node:path';
import { groupBy, isRecord, isSample, type JsonObject } from '@sentiness/kit';
import { readManifest, textsIn } from '@sentiness/kit/packages';
import { PNPM_WORKSPACE, workspaceFolders } from '@sentiness/kit/workspace';
import type { Tree } from '../snapshot/snapshot.js';

export type Package = {
  readonly folder: string;
  /** What a filter may call it. */
  readonly names: readonly string[];
  readonly scripts: ReadonlyMap<string, string>;
  /** Those of the `scripts` that only Nx can run. */
  readonly targets: ReadonlySet<string>;
  /** The variables that its package manager gives its scripts. */
  readonly variables: Readonly<Record<string, string>>;
  readonly dependencies: readonly string[];
  /** The root and the workspace's packages are installed together. A sample is not the project's own. */
  readonly kind: 'root' | 'member' | 'apart' | 'sample';
};

const NX_CONFIG = 'nx.json';
const NX_PROJECT = 'project.json';
const SOURCES = ['package.json', NX_PROJECT, NX_CONFIG, PNPM_WORKSPACE];

/** Whether a file has a say in what the scripts are. */
export function isScriptSource(path: string): boolean {
  return SOURCES.some((name) => path.endsWith(name) && posix.basename(path) === name);
}

/** Wireit keeps the real commands beside the scripts. */
function scriptsOf({ scripts, wireit }: JsonObject): readonly (readonly [string, string])[] {
  return textsIn(scripts).map(([name, text]) => {
    const step = text === 'wireit' && isRecord(wireit) ? wireit[name] : undefined;
    return [name, isRecord(step) && typeof step.command === 'string' ? step.command : text];
  });
}

export async function readPackages(tree: Tree): Promise<readonly Package[]> {
  const sources = new Set(tree.projectFiles.filter(isScriptSource));
  const members = new Set(await workspaceFolders(tree));
  const nx = sources.has(NX_CONFIG) ? await readManifest(tree, NX_CONFIG, true) : undefined;
  const filesByFolder = groupBy(nx ? tree.projectFiles : [], posix.dirname);
  const packages: Package[] = [];
  for (const folder of new Set([...sources].map(posix.dirname).sort())) {
    const at = (name: string): string => posix.join(folder, name);
    const isNxProject = nx !== undefined && sources.has(at(NX_PROJECT));
    if (!isNxProject && !sources.has(at('package.json'))) continue;
    const isMember = members.has(folder) || (isNxProject && !isSample(`${folder}/`));
    const apart = isSample(`${folder}/`) ? 'sample' : 'apart';
    const kind = folder === '.' ? 'root' : isMember ? 'member' : apart;
    const manifest = await readManifest(tree, at('package.json'), kind === 'root' || isMember);
    const project = isNxProject ? await readManifest(tree, at(NX_PROJECT), isMember) : manifest.nx;
    const { name, config, dependencies, devDependencies } = manifest;
    const scripts = scriptsOf(manifest);
    const home = { folder, files: filesByFolder.get(folder) ?? [] };
    const targets =
      nx && isMember ? (await import('./nx.js')).nxScripts(nx, project, home, scripts) : [];
    packages.push({
      folder,
      kind,
      names: [name, isRecord(project) && project.name].filter((one) => typeof one === 'string'),
      scripts: new Map([...scripts, ...targets]),
      targets: new Set(targets.map(([target]) => target)),
      variables: {
        npm_execpath: 'npm',
        NODE_OPTIONS: '',
        PWD: '.',
        ...Object.fromEntries(
          textsIn(config).map(([key, text]) => [`npm_package_config_${key}`, text]),
        ),
      },
      dependencies: [...textsIn(dependencies), ...textsIn(devDependencies)].map(([key]) => key),
    });
  }
  return packages;
}
