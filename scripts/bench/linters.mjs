// The linters' figures: one edit, a cold cache, and how both grow with the project.
import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { CLI, compare, makeWorkshop, Project, print } from './project.mjs';

const EDITED = 'src/0/core/Object3D.js';
const PRINT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

const workshop = makeWorkshop(['three@0.170.0', '@biomejs/biome@2.6.11', 'eslint@10.17.0']);

function threeJs(linter, copies) {
  const project = new Project(workshop, linter);
  for (let copy = 0; copy < copies; copy += 1) {
    cpSync(project.path('node_modules/three/src'), project.path(`src/${copy}`), {
      recursive: true,
    });
  }
  return project.adopt();
}

const gate = (project, ...flags) =>
  project.node([CLI, 'check', '--tier=fast', ...flags]).milliseconds;

const edit =
  (project, ...flags) =>
  () => {
    appendFileSync(project.path(EDITED), `export const AT_${Date.now()} = 1;\n`);
    return gate(project, ...flags);
  };

const cold = (project) => () => {
  rmSync(project.path('.sentiness/cache'), { recursive: true, force: true });
  return gate(project);
};

/** The time to tell old from new, after every file was renamed and reformatted. */
function tracking(findings, nameOf) {
  const files = (folder, line) =>
    Object.fromEntries(
      Array.from({ length: findings / 100 }, (_, file) => [
        `${folder}/${folder}${file}.js`,
        Array.from({ length: 100 }, (_, row) => line(nameOf(file, row))).join('\n'),
      ]),
    );
  const project = new Project(workshop, 'biome');
  project.write(files('old', (name) => `log(${name} == 'x');`)).adopt();
  rmSync(project.path('old'), { recursive: true });
  project.write(files('new', (name) => `log(\n  ${name} ==\n    "x"\n)`));
  return () => {
    const { stderr } = project.node([CLI, 'check', '--no-cache', '--timing']);
    return Number(/(\d+) ms +biome: tell old from new/.exec(stderr)[1]);
  };
}

const [biome, eslint, large] = [threeJs('biome', 1), threeJs('eslint', 1), threeJs('biome', 10)];
const bareBiome = () =>
  biome.node(['node_modules/@biomejs/biome/bin/biome', 'check', EDITED], 1).milliseconds;
const bareEslint =
  (...flags) =>
  () =>
    eslint.node(['node_modules/eslint/bin/eslint.js', ...flags, '.'], 1).milliseconds;

compare('One edit, Biome, --diff / biome check on that file', edit(biome, '--diff'), bareBiome);
compare('One edit, whole-project ESLint / eslint --cache .', edit(eslint), bareEslint('--cache'));
compare(
  'Nothing changed / node -e 0',
  () => gate(eslint),
  () => eslint.node(['-e', '0']).milliseconds,
);
compare('Cold cache / eslint .', cold(eslint), bareEslint());
compare('One edit, ten times the files', edit(large, '--diff'), edit(biome, '--diff'));
compare('Cold cache, ten times the files', cold(large), cold(biome), 3);

const { stderr } = large.node(['--import', PRINT_MEMORY, CLI, 'check', '--no-cache']);
print(`Peak memory, cold, ten times the files: ${Math.round(Number(stderr) / 1024)} MB`);

for (const [kind, nameOf] of [
  ['distinct', (file, row) => `item${file}x${row}`],
  ['identical', () => 'item'],
]) {
  compare(
    `Tracking 100,000 ${kind} lines / 10,000`,
    tracking(100_000, nameOf),
    tracking(10_000, nameOf),
    3,
  );
}
