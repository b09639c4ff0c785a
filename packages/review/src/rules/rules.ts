import type { CheckContext } from '@sentiness/check-sdk';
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

type ProjectSection = Section & { readonly file: string };

const MAX_RULE_FILE_KB = 256;

async function sectionsIn({ fs }: CheckContext, file: string): Promise<readonly ProjectSection[]> {
  const stats = await fs.stat(file);
  if (!stats.isFile) return [];
  const target = projectPath(await fs.realpath('.'), await fs.realpath(file));
  if (/^\.\.\/|^[a-z]:/i.test(target) || !/\.md$/i.test(target)) {
    const cause = `${file} is a link to something other than the project's own Markdown.`;
    throw failure('CONFIG_INVALID', `${cause} Copy the rules into the file.`);
  }
  if (stats.size > MAX_RULE_FILE_KB * 1024) {
    throw failure('CONFIG_INVALID', `${file} is over ${MAX_RULE_FILE_KB} KB. Shorten the rules.`);
  }
  const markdown = await fs.readFile(file);
  if (markdown.includes('\0')) {
    throw failure('CONFIG_INVALID', `${file} is not UTF-8 text. Save it as UTF-8.`);
  }
  return parseRules(markdown).map((section) => ({ ...section, file }));
}

async function projectSections(ctx: CheckContext): Promise<readonly ProjectSection[]> {
  const names = (await ctx.fs.exists(RULES_FOLDER)) ? await ctx.fs.readDir(RULES_FOLDER) : [];
  const files = names.filter((name) => name.endsWith('.md')).sort();
  const sections = (
    await Promise.all(files.map((name) => sectionsIn(ctx, `${RULES_FOLDER}/${name}`)))
  ).flat();
  for (const section of sections) {
    const first = sections.find(({ code }) => code !== undefined && code === section.code);
    if (first === undefined || first === section) continue;
    const cause = `The rule code "${section.code}" is in ${first.file} and again in ${section.file}.`;
    throw failure('CONFIG_INVALID', `${cause} Give each rule a code of its own.`);
  }
  return sections;
}

/** The default rules and the project's, which replace those of the same code. */
export async function readRules(ctx: CheckContext, switches: Settings['rules']): Promise<Rules> {
  const own = await projectSections(ctx);
  const defaults = parseRules(DEFAULT_RULES).filter(({ code }) =>
    own.every((one) => one.code !== code),
  );
  const sections = [...defaults, ...own];
  const known = sections.flatMap(({ code }) => code ?? []);
  const unknown = Object.keys(switches).find((code) => !known.includes(code));
  if (unknown !== undefined) {
    const cause = `checks.${ctx.checkId}.rules names "${unknown}", which no rule has as its code.`;
    throw failure('CONFIG_INVALID', `${cause} The codes are: ${known.join(', ')}.`);
  }
  const switchedOff = known.filter((code) => switches[code] === false);
  const isOn = (code: string | undefined): boolean =>
    code === undefined || !switchedOff.includes(code);
  const enabled = sections.filter(({ code }) => isOn(code));
  const markdown = maskSecrets(enabled.map((section) => section.markdown).join('\n\n'));
  return { markdown, hash: hashOf(markdown), codes: known.filter(isOn), switchedOff };
}
