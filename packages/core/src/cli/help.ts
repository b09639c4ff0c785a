import { cac } from 'cac';
import type { CommandEntry } from './command.js';
import { COMMANDS, COMMON_FLAGS, nameOf } from './command-table.js';

const TAGLINE =
  'Tells a coding agent, a git hook or a CI job whether a change made the code worse.';
const EXIT_CODES =
  'Exit codes: 0 passed, 1 blocked by errors, 2 blocked by warnings, 3 could not judge.';

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, description]) => `  ${name.padEnd(width)}  ${description}`).join('\n');
}

/** The list of commands, or of those that start with `words`. */
export function overview(words: readonly string[]): string {
  const related = COMMANDS.filter((entry) => nameOf(entry)[0] === words[0]);
  const rows = (related.length > 0 ? related : COMMANDS).map(
    ({ usage, description }) => [usage, description] as const,
  );
  const usage = 'Usage: sentiness <command> [flags]';
  const more = 'Run `sentiness <command> --help` for its flags.';
  return `${[TAGLINE, usage, `Commands:\n${table(rows)}`, `${more}\n${EXIT_CODES}`].join('\n\n')}\n`;
}

export async function commandHelp(entry: CommandEntry): Promise<string> {
  const command = cac('sentiness').command(entry.usage, entry.description);
  for (const [name, flag] of Object.entries({ ...(await entry.load()).flags, ...COMMON_FLAGS })) {
    if (!flag.isHidden)
      command.option(flag.value ? `--${name} <${flag.value}>` : `--${name}`, flag.description);
  }
  const flags = table(command.options.map(({ rawName, description }) => [rawName, description]));
  return `${command.description}.\n\nUsage: sentiness ${command.rawName} [flags]\n\nFlags:\n${flags}\n`;
}
