// A task's arguments are routes, such as `.#build > packages/web#build`: a script to run, and those
// through which it leads to another package's build.

export const BUILD = 'build';
export const LEADS_TO = ' > ';

export function keyOf({
  folder,
  name,
}: {
  readonly folder: string;
  readonly name: string;
}): string {
  return `${folder}#${name}`;
}
