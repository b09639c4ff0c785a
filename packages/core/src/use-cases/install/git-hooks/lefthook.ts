import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { isRecord, projectPath, shellCommand } from '@sentiness/kit';
import {
  addToYaml,
  appendLines,
  JsonDocument,
  lineEndingOf,
  MarkedBlock,
  readText,
  readYaml,
  removeFromYaml,
  uneditable,
  writeText,
} from '@sentiness/kit/editing';
import { dump } from 'js-yaml';
import { commandFor, type GitHook, type HookManager, type HookSite, partName } from './manager.js';

type Job = { readonly run: string; readonly files?: string; readonly use_stdin?: boolean };

/** One job in a config file. `with` and `without` give the file's new text. */
type JobSlot = {
  readonly run: string | undefined;
  readonly isSkipped?: boolean;
  readonly with: (job: Job) => string;
  readonly without: () => string;
};

const CONFIG_FILES = ['.yml', '.yaml', '.json', '.jsonc', '.toml'].flatMap((extension) =>
  ['lefthook', '.lefthook', '.config/lefthook'].map((name) => name + extension),
);

// Lefthook runs jobs side by side or by name, so none is sure to follow a formatter. Git's next hook is.
const RESTAGES =
  /^[^#\n]*(stage_fixed\W+true|(lint|nano)-staged|--staged\b|git (add|update-index)\b)/m;
const AFTER_PRE_COMMIT = 'commit-msg';

export function lefthookConfigOf({ repository }: HookSite): string | undefined {
  return CONFIG_FILES.map((name) => join(repository.root, name)).find((file) => existsSync(file));
}

/** `skip: true` counts on the job and on its hook. */
function isSkipped(path: readonly string[], valueAt: (path: string[]) => unknown): boolean {
  return [path, path.slice(0, 1)].some((parent) => valueAt([...parent, 'skip']) === true);
}

function yamlSlot(file: string, path: readonly string[]): JobSlot {
  const text = readText(file);
  const document = readYaml(file, text);
  const valueAt = (keys: readonly string[]): unknown =>
    keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), document);
  const run = valueAt([...path, 'run']);
  return {
    run: typeof run === 'string' ? run : undefined,
    isSkipped: isSkipped(path, valueAt),
    with(job) {
      const edited = addToYaml(removeFromYaml(text, path), path, job);
      if (edited !== undefined) return edited;
      const remedy = `Put this under ${path.join('.')} yourself:\n${dump(job)}`;
      throw uneditable(file, `"${path[0]}" is not written as an indented map. ${remedy}`);
    },
    without: () => removeFromYaml(text, path),
  };
}

function jsonSlot(file: string, path: readonly string[]): JobSlot {
  const document = new JsonDocument(file);
  const run: unknown = document.nodeAt([...path, 'run'])?.value;
  return {
    run: typeof run === 'string' ? run : undefined,
    isSkipped: isSkipped(path, (keys) => document.nodeAt(keys)?.value),
    with(job) {
      document.set([...path], job);
      return document.text;
    },
    without() {
      document.prune([...path]);
      return document.text;
    },
  };
}

function tomlSlot(file: string, path: readonly string[]): JobSlot {
  const text = readText(file);
  const block = new MarkedBlock(file, path.join('.'));
  const others = block.removeFrom(text);
  return {
    run: others === text ? undefined : text,
    with(job) {
      const keys = Object.entries(job).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
      const table = block.around([`[${path.join('.')}]`, ...keys]);
      return appendLines(others, table).replace(/\r?\n/g, lineEndingOf(text));
    },
    without: () => others,
  };
}

function jobFor(site: HookSite, file: string, hook: GitHook): Job {
  const run = commandFor(site, hook);
  if (hook === 'pre-commit') return { run };
  // Lefthook skips a job when HEAD has nothing to push, though another branch may be going out.
  // It does not skip a job that names files of its own.
  const files = shellCommand('echo', projectPath(site.repository.root, file));
  return { run: `${run} # {files}`, files, use_stdin: true };
}

export function lefthook(site: HookSite): HookManager {
  const file = lefthookConfigOf(site) ?? join(site.repository.root, 'lefthook.yml');
  const slotIn = (name: string): JobSlot => {
    const path = [name, 'commands', partName(site)];
    if (extname(file) === '.toml') return tomlSlot(file, path);
    return extname(file).startsWith('.json') ? jsonSlot(file, path) : yamlSlot(file, path);
  };
  const namesOf = (hook: GitHook): readonly string[] => {
    if (hook !== 'pre-commit') return [hook];
    return RESTAGES.test(readText(file)) ? [AFTER_PRE_COMMIT, hook] : [hook, AFTER_PRE_COMMIT];
  };
  const gitNameOf = (hook: GitHook): string =>
    namesOf(hook).find((name) => slotIn(name).run) ?? hook;
  const slotOf = (hook: GitHook): JobSlot => slotIn(gitNameOf(hook));
  // Lefthook's hooks complain when there is no config, so an empty one stays.
  const removeFrom = (names: readonly string[]): boolean =>
    names.filter((name) => slotIn(name).run && writeText(file, slotIn(name).without() || '\n'))
      .length > 0;
  const wrote = (script: string): boolean => script.includes('call_lefthook');
  return {
    fileOf: () => file,
    gitNameOf,
    installed: (hook) => slotOf(hook).run,
    obstacle: (hook) => (slotOf(hook).isSkipped ? 'skip: true' : undefined),
    add(hook) {
      const [wanted = hook, ...others] = namesOf(hook);
      const slot = slotIn(wanted);
      const isAdded =
        !slot.run?.includes(commandFor(site, hook)) &&
        writeText(file, slot.with(jobFor(site, file, hook)));
      return removeFrom(others) || isAdded;
    },
    remove: (hook) => removeFrom(namesOf(hook)),
    generator: {
      packageName: 'lefthook',
      args: ['install'],
      cwd: site.repository.root,
      wrote,
      isCurrent: (_hook, script) => wrote(script),
    },
  };
}
