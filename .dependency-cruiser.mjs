// The layers of docs/architecture.md. In each list, a folder may import only those after it.
import { posix } from 'node:path';

const PACKAGES = [
  'page',
  'core',
  '_test-utils',
  'e2e',
  'testing',
  'checks',
  'review',
  'adapters',
  'check-sdk',
  'kit',
];

/** Every folder of `core/src`. A name stands for the files directly in it. */
const CORE = [
  'front-ends/cli',
  'front-ends/cli/commands',
  'front-ends/cli/io',
  'front-ends/schemas',
  'front-ends/ui',
  'front-ends/mcp',
  'front-ends/agent-hooks',
  'front-ends/git-hooks',

  'use-cases/projects',
  'use-cases/setup',
  'use-cases/install',
  'use-cases/install/git-hooks',
  'use-cases/install/hook-command',
  'use-cases/jobs',
  'use-cases/baseline',
  'use-cases/analyze',
  'use-cases/review',
  'use-cases/check',

  'reporter',
  'reporter/html',
  'reporter/html/browser',
  'reporter/formats',
  'reporter/store',
  'reporter/cut',
  'reporter/build',

  'runner',
  'runner/guard',
  'runner/compare',
  'runner/examine',
  'runner/plan',

  'services/tools',
  'services/baseline',
  'services/cache',
  'services/registry',
  'services/config',
  'services/policy',

  'project',
  'project/scripts',
  'project/snapshot',

  'system',

  'model',
  'model/tracking',
];

/** The same for every package that has folders in its `src`, which is `.` here. */
const FOLDERS = {
  core: CORE,
  'checks/command': ['.', 'formats'],
  'checks/guard': ['.', 'review', 'suppressions', 'tests', 'source', 'shared'],
  review: [
    'commands',
    'run',
    'backends',
    'store',
    'findings',
    'model',
    'links',
    'change',
    'rules',
    '.',
  ],
  e2e: ['.', 'conformance', 'drivers', 'session'],
  adapters: ['modules', 'hooks', 'skills'],
  kit: [
    'telemetry',
    'lockfiles',
    'lockfiles/formats',
    'editing',
    'formatting',
    'packages',
    'processes',
    '.',
  ],
};

const SRC = '^packages/core/src';
const filesIn = (name, folders) =>
  folders.map((folder) => `^${posix.join('packages', name, 'src', folder)}/[^/]+$`);

function rule(name, comment, from, to) {
  return { name, comment, severity: 'error', from, to };
}

const DOWNWARD = 'Imports go one way. Move what is shared down, or the caller up.';
const packageRules = PACKAGES.slice(1).map((name, index) =>
  rule(
    `layer-${name}`,
    DOWNWARD,
    { path: `^packages/${name}/` },
    { path: `^packages/(${PACKAGES.slice(0, index + 1).join('|')})/` },
  ),
);
const folderRules = Object.entries(FOLDERS).flatMap(([name, folders]) =>
  folders
    .slice(1)
    .map((folder, index) =>
      rule(
        `layer-${posix.join(name, folder).replaceAll('/', '-')}`,
        DOWNWARD,
        { path: filesIn(name, [folder]) },
        { path: filesIn(name, folders.slice(0, index + 1)) },
      ),
    ),
);

const PURE = [`${SRC}/(model|runner/compare)/`];
const TYPES = ['type-only', 'type-import'];

export default {
  forbidden: [
    ...packageRules,
    ...folderRules,
    rule('no-circular', 'Move what both modules need into a third.', {}, { circular: true }),
    rule(
      'folder-without-a-layer',
      'Give this folder its place in the lists at the top of these rules.',
      {},
      {
        path: [SRC, '^packages/.+/src/.+/'],
        pathNot: Object.entries(FOLDERS).flatMap(([name, folders]) => filesIn(name, folders)),
      },
    ),
    rule(
      'pure-code-does-no-io',
      'The model and the compare step take data and give data. Let the caller read or run.',
      { path: PURE },
      {
        pathNot: [...PURE, '^packages/(check-sdk|kit)/src/index.ts$', '/zod/'],
        dependencyTypesNot: TYPES,
      },
    ),
    rule(
      'only-examine-starts-tools',
      'Say what is needed in the result, and let run.ts have it examined.',
      { path: `${SRC}/(runner/(plan|compare|guard)|reporter)/` },
      {
        path: [
          `${SRC}/(runner/examine|services/tools)/`,
          '^packages/kit/src/processes/',
          '^(node:)?child_process$',
        ],
        dependencyTypesNot: TYPES,
      },
    ),
    rule(
      'checks-have-no-privileges',
      'A check imports the public SDK and the kit, never core or another check.',
      { path: '^packages/checks/([^/]+)/' },
      {
        path: '^packages/',
        pathNot: String.raw`^packages/(check-sdk/src/index\.ts$|kit/|checks/$1/|review/)`,
      },
    ),
    rule(
      'only-its-check-imports-review',
      'Review is an application, and no library for other checks.',
      { path: '^packages/checks/', pathNot: '^packages/checks/review/' },
      { path: '^packages/review/' },
    ),
    rule(
      'core-knows-no-check',
      'Let the check declare what core needs to know. Only the review command names its check.',
      { path: '^packages/core/', pathNot: `${SRC}/use-cases/review/review\\.ts$` },
      { path: '^packages/checks/[^/]+/' },
    ),
    rule(
      'checks-load-on-demand',
      "Use a dynamic import, so that a check's code loads only when it is enabled.",
      { path: String.raw`^packages/checks/index\.ts$` },
      { path: '^packages/checks/', dynamic: false },
    ),
    rule(
      'sdk-brings-no-library',
      "Third-party checks load the SDK, so it takes only Node's modules and the kit's plain helpers.",
      { path: '^packages/check-sdk/' },
      {
        pathNot: String.raw`^packages/(check-sdk/|kit/src/index\.ts$)`,
        dependencyTypesNot: ['core'],
      },
    ),
    rule(
      'e2e-stands-alone',
      "It runs inside other people's tests. The gate reads its telemetry, and never loads it.",
      { pathNot: '^packages/e2e/' },
      { path: '^packages/e2e/' },
    ),
    rule(
      'test-utils-are-for-tests',
      'They import Vitest, which must not end up in the bundle.',
      { pathNot: '^packages/_test-utils/' },
      { path: '^packages/_test-utils/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Tests may reach anywhere.
    exclude: { path: String.raw`\.test\.ts$|/test/` },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
