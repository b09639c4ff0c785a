import type { FileSystem } from '@sentiness/check-sdk';
import { maskSecrets, projectPath } from '@sentiness/kit';
import { failure } from '../failure.js';
import { RULES_FOLDER } from '../folders.js';
import type { Settings } from '../options.js';
import { hashOf } from '../text.js';
import { DEFAULT_RULES } from './default-rules.js';
import { parseRules, type Section } from './parse-rules.js';

export type Rules = {
  /** What the model is given. */
  readonly markdown: string;
  readonly hash: string;
  readonly codes: readonly string[];
  readonly switchedOff: readonly string[];
};

/** The default rules have no `file`. */
export type RuleFile = {
  readonly file: string | undefined;
  readonly markdown: string;
  readonly sections: readonly Section[];
};

const MAX_RULE_FILE_KB = 256;

export function ruleFileOf(file: string, markdown: string): RuleFile {
  refuseLarge(file, Buffer.byteLength(markdown));
  if (markdown.includes('\0')) {
    throw failure('CONFIG_INVALID', `${file} is not UTF-8 text. Save it as UTF-8.`);
  }
  return { file, markdown, sections: parseRules(markdown) };
}

function refuseLarge(file: string, bytes: number): void {
  if (bytes <= MAX_RULE_FILE_KB * 1024) return;
  throw failure('CONFIG_INVALID', `${file} is over ${MAX_RULE_FILE_KB} KB. Shorten the rules.`);
}

async function readRuleFile(fs: FileSystem, file: string): Promise<readonly RuleFile[]> {
  const stats = await fs.stat(file);
  if (!stats.isFile) return [];
  const target = projectPath(await fs.realpath('.'), await fs.realpath(file));
  if (/^\.\.\/|^[a-z]:/i.test(target) || !/\.md$/i.test(target)) {
    const cause = `${file} is a link to something other than the project's own Markdown.`;
    throw failure('CONFIG_INVALID', `${cause} Copy the rules into the file.`);
  }
  refuseLarge(file, stats.size);
  return [ruleFileOf(file, await fs.readFile(file))];
}

export function refuseRepeatedCodes(files: readonly RuleFile[]): void {
  const homes = new Map<string, RuleFile['file']>();
  for (const { file, sections } of files) {
    for (const code of sections.flatMap((section) => section.code ?? [])) {
      if (homes.has(code)) {
        const cause = `The rule code "${code}" is in ${homes.get(code)} and again in ${file}.`;
        throw failure('CONFIG_INVALID', `${cause} Give each rule a code of its own.`);
      }
      homes.set(code, file);
    }
  }
}

/** The default rules and the project's, which replace those of the same code. */
export async function readRuleFiles(fs: FileSystem): Promise<readonly RuleFile[]> {
  const names = (await fs.exists(RULES_FOLDER)) ? await fs.readDir(RULES_FOLDER) : [];
  const paths = names.filter((name) => name.endsWith('.md')).sort();
  const own = (
    await Promise.all(paths.map((name) => readRuleFile(fs, `${RULES_FOLDER}/${name}`)))
  ).flat();
  refuseRepeatedCodes(own);
  const replaced = own.flatMap(({ sections }) => sections.map(({ code }) => code));
  const sections = parseRules(DEFAULT_RULES).filter(({ code }) => !replaced.includes(code));
  return [{ file: undefined, markdown: DEFAULT_RULES.trimStart(), sections }, ...own];
}

export async function readRules(
  fs: FileSystem,
  checkId: string,
  switches: Settings['rules'],
): Promise<Rules> {
  const sections = (await readRuleFiles(fs)).flatMap((file) => file.sections);
  const known = sections.flatMap(({ code }) => code ?? []);
  const unknown = Object.keys(switches).find((code) => !known.includes(code));
  if (unknown !== undefined) {
    const cause = `checks.${checkId}.rules names "${unknown}", which no rule has as its code.`;
    throw failure('CONFIG_INVALID', `${cause} The codes are: ${known.join(', ')}.`);
  }
  const switchedOff = known.filter((code) => switches[code] === false);
  const isOn = (code: string | undefined): boolean =>
    code === undefined || !switchedOff.includes(code);
  const enabled = sections.filter(({ code }) => isOn(code));
  const markdown = maskSecrets(enabled.map((section) => section.markdown).join('\n\n'));
  return { markdown, hash: hashOf(markdown), codes: known.filter(isOn), switchedOff };
}
