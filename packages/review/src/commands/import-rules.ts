import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diskAt } from '@sentiness/kit/disk';
import { failure } from '../failure.js';
import { RULES_FOLDER } from '../folders.js';
import { readRuleFiles, refuseRepeatedCodes, ruleFileOf } from '../rules/rules.js';

const FILE_NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,80}\.md$/u;

/** Adds a file of rules, unless it would replace one or make the rules unreadable. */
export async function importRules(root: string, name: string, markdown: string): Promise<string> {
  if (!FILE_NAME.test(name)) {
    const remedy = 'Name it with letters, digits, dots and dashes, ending in .md.';
    throw failure('USAGE', `"${name}" cannot be the name of a file of rules. ${remedy}`);
  }
  const [disk, file] = [diskAt(root), `${RULES_FOLDER}/${name}`];
  if (await disk.exists(file))
    throw failure('USAGE', `There is already a ${file}. Edit that, or rename the new file.`);
  if (markdown.trim() === '') throw failure('USAGE', `${name} is empty. Write the rules in it.`);
  const own = (await readRuleFiles(disk)).filter((one) => one.file !== undefined);
  refuseRepeatedCodes([...own, ruleFileOf(file, markdown)]);
  await disk.mkdir(RULES_FOLDER, { recursive: true });
  writeFileSync(join(root, file), markdown, { flag: 'wx' });
  return file;
}
