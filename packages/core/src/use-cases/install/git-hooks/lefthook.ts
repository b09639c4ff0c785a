import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { isRecord, messageOf, projectPath, shellCommand } from '@sentiness/kit';
import {
  addToYaml,
  appendLines,
  JsonDocument,
  lineEndingOf,
  MarkedBlock,
  readText,
  removeFromYaml,
  uneditable,
  writeText,
} from '@sentiness/kit/editing';
import { dump, loadAll } from 'js-yaml';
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

export function lefthookConfigOf({ repository }: HookSite): string | undefined {
  return CONFIG_FILES.map((name) => join(repository.root, name)).find((file) => existsSync(file));
}

/** `skip: true` counts on the job and on its hook. */
function isSkipped(path: readonly string[], valueAt: (path: string[]) => unknown): boolean {
  return [path, path.slice(0, 1)].some((parent) => valueAt([...parent, 'skip']) === true);
}

function readYaml(file: string, text: string): unknown {
  if (/\r(?!\n)/.test(text)) throw uneditable(file, 'a line ends in CR alone. Save it with LF.');
  let documents: readonly unknown[];
  try {
    documents = loadAll(text);
  } catch (error) {
    throw uneditable(file, `it is not valid YAML. Fix it and try again: ${messageOf(error)}`);
  }
  if (documents.length > 1) throw uneditable(file, 'it holds several YAML documents. Keep one.');
  return documents[0];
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
  const slotOf = (hook: GitHook): JobSlot => {
    const path = [hook, 'commands', partName(site)];
    if (extname(file) === '.toml') return tomlSlot(file, path);
    return extname(file).startsWith('.json') ? jsonSlot(file, path) : yamlSlot(file, path);
  };
  const wrote = (script: string): boolean => script.includes('call_lefthook');
  return {
    fileOf: () => file,
    installed: (hook) => slotOf(hook).run,
    obstacle: (hook) => (slotOf(hook).isSkipped ? 'skip: true' : undefined),
    add(hook) {
      const slot = slotOf(hook);
      if (slot.run?.includes(commandFor(site, hook))) return false;
      return writeText(file, slot.with(jobFor(site, file, hook)));
    },
    remove(hook) {
      const slot = slotOf(hook);
      // Lefthook's hooks complain when there is no config, so an empty one stays.
      return slot.run !== undefined && writeText(file, slot.without() || '\n');
    },
    generator: {
      packageName: 'lefthook',
      args: ['install'],
      cwd: site.repository.root,
      wrote,
      isCurrent: (_hook, script) => wrote(script),
    },
  };
}
