import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { forLogs, plainText } from '@sentiness/kit';
import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { COULD_NOT_JUDGE } from '../../model/verdict.js';
import { toJson } from '../../reporter/cut/fit-report.js';
import { isDocument } from '../../reporter/render.js';
import { describeFailure, type SentinessError, suggest } from '../../system/errors.js';
import type { Host } from '../../system/host.js';
import { VERSION } from '../../system/version.js';
import { COMMANDS, COMMON_FLAGS, maxArguments, nameOf } from './command-table.js';
import { type CommandEntry, Input, usageError } from './io/command.js';

/** `--cwd` may stand before the command's name, and is moved behind it. */
function nameFirst(argv: readonly string[]): readonly string[] {
  const skipped = argv[0] === '--cwd' ? 2 : Number(argv[0]?.startsWith('--cwd=') ?? false);
  return [...argv.slice(skipped), ...argv.slice(0, skipped)];
}

function findCommand(words: readonly string[]): CommandEntry | undefined {
  return COMMANDS.filter((entry) => nameOf(entry).every((word, index) => word === words[index]))
    .sort((a, b) => nameOf(a).length - nameOf(b).length)
    .at(-1);
}

function unknownCommand([first = '', second = '']: readonly string[]): SentinessError {
  const names = COMMANDS.map(nameOf);
  const actions = names.filter(([group]) => group === first).flatMap((name) => name.slice(1));
  if (actions.length === 0) {
    const groups = [...new Set(names.flatMap((name) => name.slice(0, 1)))];
    return usageError(`Unknown command "${first}". ${suggest(first, groups)}`);
  }
  if (!/^\w/.test(second))
    return usageError(`\`${first}\` needs an action: ${actions.join(', ')}.`);
  return usageError(`Unknown command "${first} ${second}". ${suggest(second, actions)}`);
}

async function dispatch(argv: readonly string[], host: Host): Promise<number> {
  const words = nameFirst(argv);
  const entry = findCommand(words);
  if (words[0] === '--version' || words[0] === '-v') {
    await host.stdout.write(`${VERSION}\n`);
    return 0;
  }
  if (
    words.length === 0 ||
    words[0] === 'help' ||
    words.includes('--help') ||
    words.includes('-h')
  ) {
    const { commandHelp, overview } = await import('./help.js');
    const topic = entry ?? findCommand(words.slice(1));
    await host.stdout.write(topic ? await commandHelp(topic) : overview(words));
    return 0;
  }
  if (entry === undefined) throw unknownCommand(words);

  const command = await entry.load();
  const input = new Input(words.slice(nameOf(entry).length), { ...command.flags, ...COMMON_FLAGS });
  const surplus = input.arguments[maxArguments(entry)];
  if (surplus !== undefined) {
    throw usageError(
      `Unexpected argument "${surplus}". The usage is: sentiness ${entry.usage} [flags]`,
    );
  }
  const cwd = resolve(host.cwd, input.text('cwd') ?? '.');
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw usageError(`--cwd names ${cwd}, which is not a folder.`);
  }
  return command.run(input, { ...host, cwd });
}

/** Reads the raw words, since the failure may be that they cannot be parsed. */
async function printFailure(argv: readonly string[], host: Host, thrown: unknown): Promise<void> {
  const error = describeFailure(thrown);
  await host.stderr.write(`sentiness: ${forLogs(plainText(error.message))}\n`);
  const options = { format: { type: 'string' } } as const;
  const { events, format, output } = parseArgs({ args: [...argv], options, strict: false }).values;
  if (events !== undefined) return (await import('./io/events.js')).streamRefusal(host, error);
  const isNamed = typeof format === 'string' && !(output !== undefined && isDocument(format));
  if (isNamed ? format === 'json' : !host.stdout.isTerminal) {
    await host.stdout.write(toJson({ error }, 0));
  }
}

/** Runs one command line, and returns its exit code. It never throws. */
export async function main(argv: readonly string[], host: Host): Promise<number> {
  z.config(english());
  try {
    return await dispatch(argv, host);
  } catch (thrown) {
    await printFailure(argv, host, thrown);
    return COULD_NOT_JUDGE;
  }
}
