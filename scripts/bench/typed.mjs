// Typed ESLint and tsc on the sources of RxJS.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, holdTo, makeWorkshop, Project } from './project.mjs';

const [LEAF, HUB] = ['src/operators/pairwise.ts', 'src/Subscription.ts'];

const workshop = makeWorkshop([
  'eslint@10.17.0',
  'typescript@5.9.3',
  'typescript-eslint@8.77.0',
  'rxjs@7.8.2',
]);
const options = {
  strict: true,
  target: 'es2022',
  module: 'preserve',
  types: [],
  skipLibCheck: true,
  noEmit: true,
};
const project = new Project(workshop, 'eslint').write({
  'sentiness.config.json': JSON.stringify({ checks: { eslint: {}, tsc: {}, guard: {} } }),
  'tsconfig.json': JSON.stringify({ compilerOptions: options, include: ['src'] }),
  'eslint.config.js': `import ts from 'typescript-eslint';
const parserOptions = { projectService: true, tsconfigRootDir: import.meta.dirname };
export default [{ ignores: ['*.js'] }, ...ts.configs.recommendedTypeChecked, { languageOptions: { parserOptions } }];`,
  'src/planted/save.ts': 'export declare function save(): void;\n',
  'src/planted/form.ts': "import { save } from './save';\nsave();\n",
});
cpSync(join(workshop, 'node_modules/rxjs/src/internal'), project.path('src'), { recursive: true });
// It imports from outside that folder.
rmSync(project.path('src/umd.ts'));
project.adopt();

const check = (...flags) => project.node([CLI, 'check', ...flags]).milliseconds;
const atStop = () => check('--trigger=pre-done', '--diff');
const afterEdit = (file, run) => () => {
  appendFileSync(project.path(file), `export const AT_${Date.now()} = 1;\n`);
  return run();
};
// RxJS has findings under these settings.
const tools =
  (target, exitCode, ...flags) =>
  () =>
    project.node(['node_modules/eslint/bin/eslint.js', target], exitCode).milliseconds +
    project.node(['node_modules/typescript/bin/tsc', ...flags], [0, 1, 2]).milliseconds;
const [quickly, wholly] = [
  tools(LEAF, [0, 1], '--incremental', '--tsBuildInfoFile', '../state'),
  tools('.', 1),
];

const afterLeaf = afterEdit(LEAF, () => check('--trigger=post-edit', '--diff'));
holdTo(0.2, 'Post-edit, a leaf / eslint FILE && tsc --incremental', afterLeaf, quickly, 3);
holdTo(0.08, 'Pre-done, a leaf / eslint . && tsc', afterEdit(LEAF, atStop), wholly, 3);
holdTo(0.5, 'Pre-done, a hub / eslint . && tsc', afterEdit(HUB, atStop), wholly, 3);
holdTo(0.03, 'Pre-done, nothing changed / eslint . && tsc', atStop, wholly, 3);
holdTo(1.05, 'No cache / eslint . && tsc', () => check('--no-cache'), wholly, 3);

project.write({ 'src/planted/save.ts': 'export declare function save(): Promise<void>;\n' });
const { checks } = JSON.parse(project.node([CLI, 'check', '--diff'], 1).stdout);
const blamed = checks.flatMap(({ findings }) => findings.map(({ location }) => location.file));
assert.deepEqual(blamed, ['src/planted/form.ts']);
