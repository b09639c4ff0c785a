import type { JsonObject } from '@sentiness/kit';

const STANDS_ALONE = [
  String.raw`(^|/)\.`,
  String.raw`\.d\.[cm]?ts$`,
  String.raw`\.(config|test|spec)\.[^/]+$`,
];

/** The rules for a project that has none of its own. */
export function defaultConfig(tsconfigFile: string | undefined): JsonObject {
  return {
    forbidden: [
      {
        name: 'no-circular',
        severity: 'error',
        comment: 'Move what these modules share into one that imports none of them.',
        from: {},
        to: {
          circular: true,
          viaOnly: { dependencyTypesNot: ['type-only', 'pre-compilation-only'] },
        },
      },
      {
        name: 'no-orphans',
        severity: 'warn',
        comment: 'Use this module, or delete it.',
        from: { orphan: true, pathNot: STANDS_ALONE },
        to: {},
      },
    ],
    options: {
      doNotFollow: { path: 'node_modules' },
      // Marks the imports that the compiler drops, with or without the word `type`.
      tsPreCompilationDeps: 'specify',
      tsConfig: tsconfigFile && { fileName: tsconfigFile },
      enhancedResolveOptions: {
        exportsFields: ['exports'],
        conditionNames: ['import', 'require', 'node', 'default', 'types'],
      },
    },
  };
}
