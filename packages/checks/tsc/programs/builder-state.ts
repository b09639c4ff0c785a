// tsc checks a file's importers again only if its declarations read differently. That misses a file that
// says `export * from './lib'` as before, while './lib' has come to mean something else.
import type * as TS from 'typescript';

/** What a builder keeps, but does not declare. */
type State = {
  readonly changedFilesSet?: ReadonlySet<string>;
  readonly fileInfos: ReadonlyMap<string, { signature: string | undefined }>;
  readonly referencedMap?: { getValues(path: string): ReadonlySet<string> | undefined };
};

function stateOf(builder: TS.BuilderProgram): State {
  // It is a property since TypeScript 5.6.
  return Reflect.get(builder, 'state') ?? Reflect.get(builder, 'getState')();
}

/** Has `builder` check the importers of each file that refers to other files than it did. */
export function mindNewReferences(builder: TS.BuilderProgram, earlier: TS.BuilderProgram): void {
  const [now, then] = [stateOf(builder), stateOf(earlier)];
  const referencesIn = ({ referencedMap }: State, path: string): string =>
    [...(referencedMap?.getValues(path) ?? [])].sort().join('\n');
  for (const path of now.changedFilesSet ?? []) {
    const info = now.fileInfos.get(path);
    if (info?.signature && referencesIn(now, path) !== referencesIn(then, path))
      info.signature = '?';
  }
}
