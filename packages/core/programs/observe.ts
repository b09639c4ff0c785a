// Loads configs, and writes down all that they consult. It has a process of its own, since a config can do anything.
import childProcess from 'node:child_process';
import fs from 'node:fs';
import inspector from 'node:inspector';
import modules from 'node:module';
import net from 'node:net';
import path from 'node:path';
import url from 'node:url';

type Job = { readonly cwd: string; readonly config: string };
type Jiti = { createJiti(from: string): { import(file: string): Promise<unknown> } };
type Config = { readonly extends?: unknown; readonly overrides?: readonly Config[] };

const HOME = path.dirname(url.fileURLToPath(import.meta.url));
const require = modules.createRequire(import.meta.url);
const { jobs, tool }: { readonly jobs: readonly Job[]; readonly tool: string } = JSON.parse(
  fs.readFileSync(path.join(HOME, 'jobs.json'), 'utf8'),
);
const MISSED_IMPORTS = path.join(HOME, 'missed');
const read = new Set<string>();
const probed = new Set<string>();
const listed = new Set<string>();
const variables = new Set<string>();
const gaps: string[] = [];

const READERS = [
  [read, 'readFile open createReadStream'],
  [probed, 'exists stat lstat access realpath readlink'],
  [listed, 'readdir opendir'],
] as const;

function before(owner: object, name: string, listen: (...args: unknown[]) => void): void {
  const original = Reflect.get(owner, name);
  if (typeof original !== 'function') return;
  const apply = (target: typeof original, self: unknown, args: unknown[]): unknown => {
    listen.apply(self, args);
    return Reflect.apply(target, self, args);
  };
  Reflect.set(owner, name, new Proxy(original, { apply }));
}

function note(paths: Set<string>, file: unknown, options?: unknown): void {
  if (Object(options).recursive === true && paths === listed) gaps.push('it lists a whole tree');
  if (file instanceof URL) paths.add(path.resolve(url.fileURLToPath(file)));
  else if (typeof file === 'string') paths.add(path.resolve(file));
}

/** Runs in the thread that resolves imports, so it can use nothing from here. */
const RESOLVER = `import { appendFileSync } from 'node:fs';
export const resolve = (name, context, next) =>
  Promise.resolve(next(name, context)).catch((error) => {
    if (/^[./]|^file:/.test(name))
      appendFileSync(${JSON.stringify(MISSED_IMPORTS)}, new URL(name, context.parentURL) + '\\n');
    throw error;
  });`;

function listen(): void {
  fs.writeFileSync(MISSED_IMPORTS, '');
  modules.register(`data:text/javascript,${encodeURIComponent(RESOLVER)}`);
  for (const [paths, names] of READERS)
    for (const name of names.split(' ').flatMap((one) => [one, `${one}Sync`]))
      for (const owner of [fs, fs.promises])
        before(owner, name, (file, options) => note(paths, file, options));
  before(modules.prototype, 'require', function (this: NodeJS.Module, name) {
    if (typeof name !== 'string' || !/^[./]/.test(name)) return;
    for (const ending of ['', '.js', '.json'])
      note(probed, path.resolve(this.path ?? '.', name + ending));
  });
  for (const name of ['spawn', 'spawnSync', 'execSync', 'execFileSync', 'execFile', 'fork'])
    before(childProcess, name, () => gaps.push('it starts a program'));
  before(net.Socket.prototype, 'connect', () => gaps.push('it opens a connection'));
  const asked = (name: string | symbol): void => void variables.add(String(name));
  process.env = new Proxy(process.env, {
    get: (env, name) => asked(name) ?? Reflect.get(env, name),
    has: (env, name) => asked(name) ?? Reflect.has(env, name),
    set: (env, name, value) => Reflect.set(env, name, value),
  });
  modules.syncBuiltinESMExports();
}

/** The loader that the tool would use, if it has one. Without it, Node strips the types. */
function jitiFor(file: string): Jiti | undefined {
  const paths = [tool, path.dirname(file)];
  const places = paths.flatMap((from) => modules.createRequire(`${from}/`).resolve.paths('jiti'));
  const home = places.map((one) => path.join(one ?? '', 'jiti')).find((one) => fs.existsSync(one));
  return home === undefined ? undefined : require(home);
}

async function load(file: string, turn: number): Promise<void> {
  // A config that several folders share may answer differently in each.
  delete require.cache[file];
  const jiti = file.endsWith('ts') ? jitiFor(file) : undefined;
  const loaded = await (jiti?.createJiti?.(file).import(file) ??
    import(`${url.pathToFileURL(file)}?${turn}`));
  const exported = await (Object(loaded).default ?? loaded);
  const config: Config = Object(typeof exported === 'function' ? await exported({}) : exported);
  for (const name of [config, config.overrides ?? []].flat().flatMap((one) => one.extends)) {
    if (typeof name !== 'string' || (!/^\./.test(name) && !path.isAbsolute(name))) continue;
    const next = modules.createRequire(file).resolve(name);
    if (read.has(next)) continue;
    note(read, next);
    if (/\.[cm]?js$/.test(next)) await load(next, turn);
  }
}

/** Node's own loaders do not read through `fs`, but the debugger knows every script. */
function noteModules(): void {
  const session = new inspector.Session();
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => {
    if (params.url.startsWith('file:')) note(read, new URL(params.url));
  });
  session.post('Debugger.enable');
  for (const file of Object.keys(require.cache)) note(read, file);
  for (const missed of fs.readFileSync(MISSED_IMPORTS, 'utf8').split('\n'))
    if (missed.startsWith('file:')) note(probed, new URL(missed));
}

listen();
for (const [turn, { cwd, config }] of jobs.entries()) {
  process.chdir(cwd);
  await load(config, turn).catch((error: unknown) => gaps.push(`${config}: ${String(error)}`));
}
noteModules();
const others = (paths: Set<string>): readonly string[] =>
  [...paths].filter((one) => !one.startsWith(HOME) && !/^\/(proc|sys|dev)\//.test(one));
const seen = { read: others(read), probed: others(probed), listed: others(listed) };
const report = JSON.stringify({ ...seen, variables: others(variables), gaps });
fs.writeFileSync(path.join(HOME, 'seen.json'), report);
// A config may have left a timer or a worker running.
process.exit(0);
