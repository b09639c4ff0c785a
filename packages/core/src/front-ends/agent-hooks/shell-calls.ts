// The programs that a shell command starts, as opposed to the words that it merely holds.
import { resolve } from 'node:path';
import { forEachChild, parse, type SyntaxNode } from 'unbash';

export type ShellCall = {
  /** Without its folder, extension and version, in lower case. */
  readonly program: string;
  readonly args: readonly string[];
  /** The `NAME=value` words before it, and those exported earlier. */
  readonly variables: readonly string[];
  readonly cwd: string;
  /** The files that its output is redirected to. */
  readonly outputs: readonly string[];
};

const SHELLS = /^(ba|da|k|z)?sh$/;
const LAUNCHERS =
  /^(npx|npm|pnpm|pnpx|yarn|bun|bunx|node|corepack|exec|dlx|run|x|env|cross-env|sudo|command|nice|nohup|timeout)$/;
const LAUNCHER_OPTION = /^(-|\w+=|\d+[smh]?$)/;
const LAUNCHER_OPTION_WITH_VALUE = /^(-[CFpu]|--(cwd|dir|filter|package|prefix|project))$/;

function programOf(word: string): string {
  const path = word.toLowerCase().replaceAll('\\', '/');
  if (/(^|\/)sentiness\/dist\/cli\.js$/.test(path)) return 'sentiness';
  return path.slice(path.lastIndexOf('/') + 1).replace(/@.*|\.(exe|cmd|ps1)$/, '');
}

/** Where the real program stands in `pnpm --silent exec sentiness check`. */
function programIndex(words: readonly string[]): number {
  const index = words.findIndex(
    (word, at) =>
      !LAUNCHERS.test(programOf(word)) &&
      !LAUNCHER_OPTION.test(word) &&
      !LAUNCHER_OPTION_WITH_VALUE.test(words[at - 1] ?? ''),
  );
  return index < 0 ? words.length : index;
}

function outputsOf(node: SyntaxNode): readonly string[] {
  return ('redirects' in node ? node.redirects : []).flatMap((redirect) =>
    redirect.type === 'Redirect' && redirect.operator.includes('>')
      ? (redirect.target?.value ?? [])
      : [],
  );
}

function wordsOf(node: SyntaxNode): readonly string[] {
  if (node.type !== 'Command') return [];
  return [...node.prefix, ...(node.name ? [node.name] : []), ...node.args].flatMap((part) => {
    if (part.type === 'Word') return part.value;
    if (part.type !== 'Assignment' || part.value.type !== 'Word') return [];
    return `${part.name}=${part.value.value}`;
  });
}

/** Every call in `source`: in pipelines, substitutions and `sh -c` too, but not in quoted text. */
export function callsIn(source: string, startFolder: string): readonly ShellCall[] {
  const calls: ShellCall[] = [];
  const exported: string[] = [];
  let cwd = startFolder;
  const record = (node: SyntaxNode): void => {
    const words = wordsOf(node);
    const index = programIndex(words);
    const [program, args] = [programOf(words[index] ?? ''), words.slice(index + 1)];
    const variables = [...exported, ...words.slice(0, index)].filter((word) => /^\w+=/.test(word));
    calls.push({ program, args, variables, cwd, outputs: outputsOf(node) });
    if (program === 'export') exported.push(...args);
    if (program === 'cd') cwd = resolve(cwd, args.at(-1) ?? '.');
    const script = SHELLS.test(program) && args.find((_, at) => /^-\w*c$/.test(args[at - 1] ?? ''));
    if (script) calls.push(...callsIn(script, cwd));
  };
  const visit = (node: SyntaxNode): void => {
    const cwdBefore = cwd;
    if (node.type === 'Command' || node.type === 'Redirected') record(node);
    forEachChild(node, visit);
    if (node.type === 'Subshell') cwd = cwdBefore;
  };
  visit(parse(source));
  return calls;
}
