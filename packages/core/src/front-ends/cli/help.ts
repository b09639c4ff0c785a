import { COMMANDS, COMMON_FLAGS, nameOf } from './command-table.js';
import type { CommandEntry } from './io/command.js';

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

export async function commandHelp({ usage, description, load }: CommandEntry): Promise<string> {
  const flags = Object.entries({ ...(await load()).flags, ...COMMON_FLAGS })
    .filter(([, flag]) => !flag.isHidden)
    .map(
      ([name, flag]) =>
        [flag.value ? `--${name} <${flag.value}>` : `--${name}`, flag.description] as const,
    );
  return `${description}.\n\nUsage: sentiness ${usage} [flags]\n\nFlags:\n${table(flags)}\n`;
}
