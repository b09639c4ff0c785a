// A courtesy that stops an honest agent early. The guard, CI and review stop the rest.
import { posix, resolve } from 'node:path';
import type { HookAnswer, HookInput } from '@sentiness/adapters/hooks';
import { oneLine } from '@sentiness/kit';
import { protectedPaths, protectedTarget } from './protected-files.js';

type Place = { readonly root: string; readonly cwd: string };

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

export async function screenToolCall(input: HookInput, { root, cwd }: Place): Promise<HookAnswer> {
  const guarded = protectedPaths(root);
  const written = input.editedPaths.map((path) => resolve(cwd, path));
  if (input.shellCommand !== undefined && mayMatter(input.shellCommand, guarded)) {
    const { effectsOf } = await import('./shell-effects.js');
    const effects = effectsOf(input.shellCommand, cwd);
    const [bypass] = effects.flatMap((effect) => effect.bypass ?? []);
    if (bypass !== undefined) return deny(bypass);
    written.push(...effects.flatMap((effect) => effect.written));
  }
  const [target] = written.flatMap((file) => protectedTarget(root, guarded, file) ?? []);
  return target === undefined ? { kind: 'pass' } : deny(`changes to ${target}`);
}
