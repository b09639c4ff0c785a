// Our part of a hook that is a shell script, and its place among the lines already there.
import { appendLines, MarkedBlock } from '@sentiness/kit/editing';
import { hookArguments } from '../hook-command/invocation.js';
import { cliWord, type GitHook, type HookSite, partName } from './manager.js';

// Husky 8's line runs the whole script a second time, so nothing may come before it.
const PREAMBLE = /^(#!.*\r?\n)?(\s*\. .*husky\.sh.*\r?\n)?/;
const LEAVES = /(^|[;&|({]|\b(then|else|do)\s)\s*((exit|exec|return|source|cd|pushd)\b|\.\s)/m;
// A comment, or an exit that refuses the commit anyway.
const HARMLESS = /^\s*#.*|\|\|\s*exit\b(?!\s+0)|\bexit\s+[1-9]/gm;

/** Whether a line that follows may not be reached, or not in the same folder. */
export function mayNotReachItsEnd(script: string): boolean {
  return LEAVES.test(script.replace(HARMLESS, ''));
}

function findCliLines(site: HookSite): readonly string[] {
  const word = cliWord(site);
  return [
    `sentiness_cli=${word}`,
    '# A linked worktree may have no packages of its own.',
    `[ -f "$sentiness_cli" ] || sentiness_cli="$(git rev-parse --git-common-dir)/../$sentiness_cli"`,
    `[ -f "$sentiness_cli" ] || { echo "Sentiness is missing. Install the project's packages." >&2; exit 1; }`,
  ];
}

function runLines(site: HookSite, hook: GitHook): readonly string[] {
  const run = `node "$sentiness_cli" ${hookArguments(site.project, 'git', hook)} || exit`;
  if (hook === 'pre-commit') return [run];
  return [
    'sentiness_refs=$(cat)',
    `printf '%s\\n' "$sentiness_refs" | ${run}`,
    '# The rest of the hook gets the same input.',
    '[ -z "$sentiness_refs" ] || exec <<SENTINESS_REFS',
    '$sentiness_refs',
    'SENTINESS_REFS',
  ];
}

/** `file` names the script in errors. */
export function withoutShellPart(site: HookSite, file: string, script: string): string {
  return new MarkedBlock(file, partName(site)).removeFrom(script);
}

export function hasShellPart(site: HookSite, file: string, script: string): boolean {
  return withoutShellPart(site, file, script) !== script;
}

/** An unindented line above our part that ends the script. */
export function earlyExitIn(site: HookSite, file: string, script: string): string | undefined {
  const above = new MarkedBlock(file, partName(site)).textBefore(script);
  return /^(exit( 0)?|exec [\w./"$].*?)\s*$/m.exec(above)?.[1];
}

/**
 * Before a commit we go last where that is safe, so as to judge what a formatter has staged.
 * Before a push we go first, since the input can be read only once.
 */
export function withShellPart(site: HookSite, hook: GitHook, file: string, script: string): string {
  const lines = [...findCliLines(site), ...runLines(site, hook)];
  const isCurrent =
    hasShellPart(site, file, script) && script.replaceAll('\r', '').includes(lines.join('\n'));
  if (isCurrent) return script;
  const block = new MarkedBlock(file, partName(site));
  const others = block.removeFrom(script);
  const preamble = PREAMBLE.exec(others)?.[0] ?? '';
  const body = others.slice(preamble.length);
  if (body.trim() === '') return appendLines(others, block.around(lines));
  if (hook === 'pre-push' || mayNotReachItsEnd(body)) {
    return preamble + block.around(lines) + body;
  }
  return appendLines(others, block.around(['[ $? -eq 0 ] || exit 1', ...lines]));
}
