// What a program that only starts others asks for.
import type { Package } from './packages.js';
import type { Place } from './shell.js';
import type { Selection } from './workspace.js';

export type Words = readonly string[];

export type ScriptLaunch = { readonly script: string; readonly of: Package; readonly args: Words };

export type Launch =
  | ScriptLaunch
  | { readonly excluded: string; readonly of: Package }
  | { readonly trouble: string }
  | (Partial<Place> & { readonly isExcused?: boolean } & (
        | { readonly words: Words }
        | { readonly line: string }
      ));

export type Start = Place & { readonly args: Words; readonly packages: readonly Package[] };

/** `undefined` if this command line starts nothing else after all, as with `npm audit`. */
export type Launcher = (start: Start) => readonly Launch[] | undefined;

export const negated = (filters: Words): Words => filters.map((filter) => `!${filter}`);

export function runIn(
  { chosen, excluded }: Selection,
  names: Words,
  args: Words,
): readonly Launch[] {
  return names.flatMap((script) => [
    ...chosen.filter(({ scripts }) => scripts.has(script)).map((of) => ({ script, of, args })),
    ...excluded.map((of) => ({ excluded: script, of })),
  ]);
}

export function execIn({ chosen }: Selection, words: Words): readonly Launch[] {
  return chosen.map(({ folder }) => ({ folder, words }));
}
