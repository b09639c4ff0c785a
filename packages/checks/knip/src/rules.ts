import type { Severity } from '@sentiness/check-sdk';

export type Rule = {
  readonly id: string;
  readonly severity: Severity;
  readonly describe: (name: string) => string;
  /** Whether the name is a package's or a program's, which no refactoring changes. */
  readonly isAboutPackage?: true;
};

const UNUSED_EXPORT: Rule = {
  id: 'unused-export',
  severity: 'warning',
  describe: (name) => `Nothing imports ${name}. Remove it, or stop exporting it.`,
};
const UNUSED_TYPE: Rule = { ...UNUSED_EXPORT, id: 'unused-type' };
const UNUSED_MEMBER: Rule = {
  id: 'unused-member',
  severity: 'warning',
  describe: (name) => `Nothing uses ${name}. Remove it.`,
};
const UNUSED_DEPENDENCY: Rule = {
  id: 'unused-dependency',
  severity: 'error',
  describe: (name) => `Nothing uses the dependency ${name}. Remove it.`,
  isAboutPackage: true,
};

/** By knip's name for the type of issue. */
const RULES: Readonly<Record<string, Rule>> = {
  exports: UNUSED_EXPORT,
  nsExports: UNUSED_EXPORT,
  types: UNUSED_TYPE,
  nsTypes: UNUSED_TYPE,
  enumMembers: UNUSED_MEMBER,
  classMembers: UNUSED_MEMBER,
  namespaceMembers: UNUSED_MEMBER,
  dependencies: UNUSED_DEPENDENCY,
  devDependencies: UNUSED_DEPENDENCY,
  files: {
    id: 'unused-file',
    severity: 'warning',
    describe: () => 'No entry point leads to this file. Import it, or delete it.',
  },
  subpaths: {
    id: 'unused-subpath',
    severity: 'warning',
    describe: (name) => `Nothing imports the subpath ${name}. Take it out of "exports".`,
  },
  duplicates: {
    id: 'duplicate-export',
    severity: 'warning',
    describe: (names) => `One value is exported as ${names}. Keep one name.`,
  },
  cycles: {
    id: 'import-cycle',
    severity: 'warning',
    describe: (files) => `These files import each other: ${files}.`,
  },
  unresolved: {
    id: 'unresolved-import',
    severity: 'error',
    describe: (name) => `The import ${name} leads to no file.`,
  },
  unlisted: {
    id: 'unlisted-dependency',
    severity: 'error',
    describe: (name) => `${name} is used, but package.json does not list it.`,
    isAboutPackage: true,
  },
  binaries: {
    id: 'unlisted-binary',
    severity: 'error',
    describe: (name) => `No listed dependency provides the command ${name}.`,
    isAboutPackage: true,
  },
  optionalPeerDependencies: {
    id: 'optional-peer-used',
    severity: 'warning',
    describe: (name) => `${name} is used, but is only an optional peer dependency.`,
    isAboutPackage: true,
  },
  catalog: {
    id: 'unused-catalog-entry',
    severity: 'warning',
    describe: (name) => `No package uses the catalog entry ${name}. Remove it.`,
    isAboutPackage: true,
  },
  catalogReferences: {
    id: 'missing-catalog-entry',
    severity: 'error',
    describe: (name) => `The catalog has no entry for ${name}.`,
    isAboutPackage: true,
  },
};

/** A type that a later knip adds is reported under knip's own name. */
export function ruleFor(type: string): Rule {
  return RULES[type] ?? { id: type, severity: 'warning', describe: (name) => `${type}: ${name}` };
}
