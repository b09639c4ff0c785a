import { join } from 'node:path';
import { lineBreakFor, readText, writeText } from '@sentiness/kit/editing';
import ignore from 'ignore';
import { CACHE_FOLDER, OWN_FOLDER, RUNS_FOLDER } from '../../model/own-paths.js';
import type { Stack } from '../../project/packages.js';
import { type ProjectRoot, toGitPath } from '../../project/snapshot/root.js';
import type { Config } from '../../services/config/config.js';
import { ok, type Remark, warning } from './remark.js';

/** Appends the patterns that an ignore file does not cover yet. */
function addPatterns(
  root: string,
  path: string,
  heading: string,
  patterns: readonly string[],
): readonly Remark[] {
  const text = readText(join(root, path));
  const lineBreak = lineBreakFor(root, text);
  const rules = ignore().add(text);
  const missing = patterns.filter((pattern) => {
    const { ignored, unignored } = rules.test(pattern);
    return !ignored && !unignored;
  });
  if (missing.length === 0) return [];
  const gap = text === '' ? '' : lineBreak.repeat(text.endsWith('\n') ? 1 : 2);
  writeText(join(root, path), text + gap + [`# ${heading}`, ...missing, ''].join(lineBreak));
  return [ok('ignore', `Added ${missing.length === 1 ? missing[0] : heading} to ${path}.`)];
}

function localState({ pendingPath }: Config): readonly string[] {
  const folders = [CACHE_FOLDER, RUNS_FOLDER, `${OWN_FOLDER}/jobs`, `${OWN_FOLDER}/review/local`];
  return [...folders.map((folder) => `${folder}/`), pendingPath, `${OWN_FOLDER}/*.lock`];
}

/** Names what is local, so that the baseline and all else in our folder can be committed. */
export function ignoreLocalState({ root }: ProjectRoot, config: Config): readonly Remark[] {
  return addPatterns(root, '.gitignore', "Sentiness's local state", localState(config));
}

/** The baseline has one entry to a line, for the sake of merges, and a formatter would undo that. */
export function shieldBaseline(
  { root }: ProjectRoot,
  config: Config,
  stack: Stack,
): readonly Remark[] {
  if (!['prettier', 'oxfmt'].some((name) => stack.dependencies.has(name))) return [];
  // Prettier 2 does not read .gitignore, nor does 3 once a script names another file.
  const patterns = [config.baselinePath, ...localState(config)];
  return addPatterns(root, '.prettierignore', "Sentiness's baseline and local state", patterns);
}

/** A file that git ignores never reaches CI, nor anyone else's clone. */
export async function warnIfIgnored(
  project: ProjectRoot,
  topic: Remark['topic'],
  path: string,
): Promise<readonly Remark[]> {
  const git = project.repository?.git;
  const gitPath = toGitPath(project, path);
  // With `--verbose`, a rule that un-ignores the file counts as a match too.
  if ((await git?.answer(['check-ignore', '--', gitPath])) === undefined) return [];
  const rule = (await git?.answer(['check-ignore', '--verbose', '--', gitPath]))?.split('\t')[0];
  return [
    warning(
      topic,
      `Git ignores ${path} (${rule}), so CI and other clones will lack it.`,
      `Remove that rule, or run \`git add --force ${path}\`.`,
    ),
  ];
}
