// tsc on a chain of packages, each of which references the one before.
import assert from 'node:assert/strict';
import { appendFileSync, rmSync } from 'node:fs';
import { CLI, holdTo, makeWorkshop, Project } from './project.mjs';

const NAMES = Array.from({ length: 30 }, (_, n) => `p${n}`);
const LAST = `packages/${NAMES.at(-1)}`;
const OPTIONS = {
  strict: true,
  composite: true,
  module: 'nodenext',
  lib: ['es2022'],
  types: [],
  skipLibCheck: true,
};

const project = new Project(makeWorkshop(['typescript@5.9.3']), 'tsc').write({
  '.gitignore': 'node_modules\ndist\n',
  'package.json': JSON.stringify({ type: 'module', scripts: { typecheck: 'tsc -b' } }),
  'tsconfig.json': JSON.stringify({ files: [], references: [{ path: LAST }] }),
  [`${LAST}/src/use.ts`]: "import { next } from './index.js';\nexport const two = next(1);\n",
});
for (const [index, name] of NAMES.entries()) {
  const before = NAMES[index - 1];
  const places = { rootDir: 'src', outDir: 'dist', tsBuildInfoFile: 'dist/state' };
  project.write({
    [`packages/${name}/tsconfig.json`]: JSON.stringify({
      compilerOptions: { ...OPTIONS, ...places },
      references: before ? [{ path: `../${before}` }] : [],
    }),
    [`packages/${name}/src/index.ts`]: before
      ? `import * as before from '../../${before}/src/index.js';\nexport const next = before.next;\n`
      : 'export const next = (n: number): number => n + 1;\n',
  });
}
project.adopt();

const check = (...flags) => project.node([CLI, 'check', '--diff', ...flags]).milliseconds;
const build = () => project.node(['node_modules/typescript/bin/tsc', '-b']).milliseconds;

function unbuilt() {
  for (const name of NAMES)
    rmSync(project.path(`packages/${name}/dist`), { recursive: true, force: true });
  return check('--no-cache');
}

function afterEdit() {
  appendFileSync(project.path(`${LAST}/src/use.ts`), `export const AT_${Date.now()} = 1;\n`);
  return check();
}

holdTo(1.5, 'Nothing built, no cache / tsc -b', unbuilt, build);
holdTo(0.7, 'An edit in the last package / tsc -b', afterEdit, build);
holdTo(1, 'Nothing changed / tsc -b', check, build);

project.write({
  'packages/p0/src/index.ts': 'export const next = (text: string): string => text;\n',
});
assert.match(project.node([CLI, 'check', '--diff'], 1).stdout, /use\.ts/);
