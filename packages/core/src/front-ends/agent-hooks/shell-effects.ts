// What the calls in a shell command would do to the gate.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import picomatch from 'picomatch';
import { callsIn, type ShellCall } from './shell-calls.js';

type ShellEffect = {
  /** What the call does that is a person's decision. */
  readonly bypass: string | undefined;
  readonly pushes: boolean;
  /** The absolute paths that it writes or deletes. */
  readonly written: readonly string[];
};

type Words = { readonly flags: readonly string[]; readonly operands: readonly string[] };

const PERSONAL_COMMANDS =
  /^(baseline (init|accept)|review (confirm|dismiss|triage|complete|delete))(?= |$)/;
const HOOKED_GIT_COMMANDS = ['commit', 'push', 'merge', 'pull', 'rebase', 'am'];
const GIT_FLAGS_WITH_VALUE = [
  'C',
  'c',
  'm',
  'F',
  't',
  'message',
  'file',
  'author',
  'git-dir',
  'work-tree',
];
const HOOKS_OFF = /^(HUSKY=0|LEFTHOOK=(0|false)|SKIP_SIMPLE_GIT_HOOKS=1|SKIP=.*sentiness.*)$/;
const FILE_PATTERN = /^[\w.-]*[*?{][\w.*?{},-]*$/;
const WRITES_EVERY_OPERAND =
  /^(rm|unlink|mv|tee|truncate|touch|del|(remove|move)-item|(set|add)-content|out-file)$/;

/** Splits arguments, so that the value of a flag is taken for neither a flag nor an operand. */
function split(args: readonly string[], flagsWithValue: readonly string[] = []): Words {
  const options = Object.fromEntries(
    flagsWithValue.map((name) => [name, { type: 'string' } as const]),
  );
  const { values, positionals } = parseArgs({ args: [...args], options, strict: false });
  return { flags: Object.keys(values), operands: positionals };
}

function sentinessBypass({ args }: ShellCall): string | undefined {
  const { flags, operands } = split(args, ['cwd', 'format', 'port']);
  if (flags.includes('help') || flags.includes('h')) return undefined;
  if (operands[0] === 'install-hooks' && flags.includes('uninstall')) return 'removing its hooks';
  if (operands[0] === 'ui') return 'its page, on which findings are decided,';
  // The name of the command stays out of the reply, lest it be read as a hint.
  const group = PERSONAL_COMMANDS.test(operands.join(' ')) ? operands[0] : undefined;
  return group && `decisions on the ${group}`;
}

/** `git config` with a new value for the hooks folder, or with its removal. */
function movesHooks({ flags, operands }: Words): boolean {
  const key = operands.findIndex((operand) => operand.toLowerCase() === 'core.hookspath');
  const isRemoval = [...flags, ...operands].some((word) => /^unset(-all)?$/.test(word));
  return operands[0] === 'config' && key > 0 && (isRemoval || key < operands.length - 1);
}

function gitBypass({ args, variables }: ShellCall): string | undefined {
  // These two take only an attached value, so `-uno` holds no `-n`.
  const plainArgs = args.filter((arg) => !/^-[uS]\w/.test(arg));
  const { flags, operands } = split(plainArgs, GIT_FLAGS_WITH_VALUE);
  if (movesHooks({ flags, operands })) return "moving git's hooks";
  const [command = ''] = operands;
  const skipsHooks =
    flags.some((flag) => /^no-veri(fy?)?$/.test(flag) || (flag === 'n' && command === 'commit')) ||
    args.slice(0, args.indexOf(command)).some((arg) => /^core\.hookspath=/i.test(arg)) ||
    variables.some((variable) => HOOKS_OFF.test(variable));
  return HOOKED_GIT_COMMANDS.includes(command) && skipsHooks ? "skipping git's hooks" : undefined;
}

function writtenOperands({ program, args }: ShellCall): readonly string[] {
  const { flags, operands } = split(args);
  const [first = '', ...rest] = operands;
  if (program === 'git') return first === 'rm' || first === 'mv' ? rest : [];
  if (program === 'sed' || program === 'perl') {
    return flags.includes('i') || flags.includes('in-place') ? operands : [];
  }
  if (program === 'cp') {
    const target = operands.at(-1) ?? '';
    return [target, ...operands.slice(0, -1).map((source) => join(target, basename(source)))];
  }
  return WRITES_EVERY_OPERAND.test(program) ? operands : [];
}

function bypassBy(call: ShellCall): string | undefined {
  if (call.program === 'git') return gitBypass(call);
  return call.program === 'sentiness' ? sentinessBypass(call) : undefined;
}

/** What a word names. Only a pattern in its last part is expanded, as in `.sentiness/*`. */
function pathsOf(word: string, cwd: string): readonly string[] {
  const path = resolve(cwd, word.replace(/^\$(PWD|\{PWD\}|\(pwd\))(?=\/)/, '.'));
  const [folder, name] = [dirname(path), basename(path)];
  if (!FILE_PATTERN.test(name) || !existsSync(`${folder}/`)) return [path];
  const matches = picomatch(name);
  return readdirSync(folder).flatMap((entry) => (matches(entry) ? join(folder, entry) : []));
}

export function effectsOf(command: string, cwd: string): readonly ShellEffect[] {
  return callsIn(command, cwd).map((call) => ({
    bypass: bypassBy(call),
    pushes: call.program === 'git' && split(call.args, GIT_FLAGS_WITH_VALUE).operands[0] === 'push',
    written: [...call.outputs, ...writtenOperands(call)].flatMap((word) => pathsOf(word, call.cwd)),
  }));
}
