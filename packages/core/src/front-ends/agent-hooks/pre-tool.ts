// A courtesy that stops an honest agent early. The guard, CI and review stop the rest.
import { posix, resolve } from 'node:path';
import type { HookAnswer, HookInput } from '@sentiness/adapters/hooks';
import { oneLine, remember } from '@sentiness/kit';
import { protectedPaths, protectedTarget } from './protected-files.js';

type Place = {
  readonly root: string;
  readonly cwd: string;
  readonly rootOf: (file: string) => string;
};

const TELLING_WORDS = ['sentiness', 'baseline', 'review', 'hooks', 'commit', 'push', '--no-veri'];

function deny(what: string): HookAnswer {
  const advice = 'Fix the findings instead. If one seems wrong, leave it and tell the person why.';
  return { kind: 'deny-tool', text: `Sentiness leaves ${oneLine(what)} to a person. ${advice}` };
}

/** Most commands can be passed without loading a shell parser. */
function mayMatter(command: string, guarded: readonly string[]): boolean {
  const words = [...TELLING_WORDS, ...guarded.map((path) => posix.basename(path))];
  return words.some((word) => command.toLowerCase().includes(word.toLowerCase()));
}

export async function screenToolCall(
  { editedPaths, shellCommand, pushGuard }: HookInput,
  { root, cwd, rootOf }: Place,
): Promise<HookAnswer | 'ask-the-gate'> {
  const known = new Map<string, readonly string[]>();
  const guardedIn = (home: string): readonly string[] =>
    remember(known, home, () => protectedPaths(home));
  const mayAct = shellCommand !== undefined && mayMatter(shellCommand, guardedIn(root));
  const effects = mayAct ? (await import('./shell-effects.js')).effectsOf(shellCommand, cwd) : [];
  const [bypass] = effects.flatMap((effect) => effect.bypass ?? []);
  if (bypass !== undefined) return deny(bypass);
  const written = [
    ...editedPaths.map((path) => resolve(cwd, path)),
    ...effects.flatMap((effect) => effect.written),
  ];
  const [target] = written.flatMap((file) => {
    const home = rootOf(file);
    return protectedTarget(home, guardedIn(home), file) ?? [];
  });
  if (target !== undefined) return deny(`changes to ${target}`);
  if (pushGuard === undefined || !effects.some(({ pushes }) => pushes)) return { kind: 'pass' };
  const text = 'A Sentiness review is running. Push once it has ended.';
  return pushGuard.isReviewing ? { kind: 'deny-tool', text } : 'ask-the-gate';
}
