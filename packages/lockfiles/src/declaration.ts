/** A dependency that is listed in several sections belongs to the first. */
export const SECTIONS = [
  'dependencies',
  'optionalDependencies',
  'devDependencies',
  'peerDependencies',
] as const;

export type Section = (typeof SECTIONS)[number];

/** A dependency as a manifest or a catalog asks for it. */
export type Declaration = {
  readonly file: string;
  /** Known for a manifest's sections only. */
  readonly line: number | undefined;
  readonly section: Section | 'catalog';
  /** The name it is listed under, which differs from `name` for an alias. */
  readonly key: string;
  /** The name it was published under. */
  readonly name: string;
  /** A range, a tag, a URL or the like, without an alias's `npm:name@`. */
  readonly range: string;
};
