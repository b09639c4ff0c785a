import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Project, toGitPath } from '../snapshot/project.js';
import { readBytesIfPresent } from '../system/files.js';

/**
 * Makes git ignore a file, and the drafts of its atomic writes. The clone's own exclude list is
 * used, since an edit to `.gitignore` would itself be a change.
 */
export async function hideFromGit(project: Project, path: string): Promise<void> {
  const { repository } = project;
  const list = await repository?.git.answer(['rev-parse', '--git-path', 'info/exclude']);
  if (repository === undefined || list === undefined) return;
  const file = resolve(repository.root, list);
  const pattern = `/${toGitPath(project, path)}`
    .replace(/[\\*?[ ]/g, '\\$&')
    .replace(/[\r\n]/g, '?');
  const lines = readBytesIfPresent(file)?.toString().split(/\r?\n/);
  if (lines?.includes(pattern)) return;
  mkdirSync(dirname(file), { recursive: true });
  // The last rule keeps a later folder of that name in sight.
  const rules = [pattern, `${pattern}.[0-9]*[0-9]`, `!${pattern}/`];
  appendFileSync(file, `\n# Sentiness's pending feedback\n${rules.join('\n')}\n`);
}
