import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readScripts } from './scripts.js';

/** An object is a JSON file. */
function read(files) {
  const readFile = async (path) => {
    if (!(path in files)) throw Object.assign(new Error(path), { code: 'ENOENT' });
    return typeof files[path] === 'string' ? files[path] : JSON.stringify(files[path]);
  };
  return readScripts('/nowhere', { projectFiles: Object.keys(files), fs: { readFile } });
}

function show(step) {
  if ('trouble' in step) return `! ${step.trouble}`;
  const { folder, program, args, env = {} } = step.call;
  const variables = Object.entries(env).map((pair) => pair.join('='));
  const words = [folder !== '.' && `${folder}:`, ...variables, program, ...args];
  return [...words, step.isExcused && '(excused)'].filter(Boolean).join(' ');
}

const workspace = (scripts) => ({
  'package.json': {
    name: 'shop',
    workspaces: ['packages/*'],
    config: { code: 'src test' },
    scripts,
  },
  'packages/api/package.json': { name: '@shop/api', scripts: { lint: 'eslint src' } },
  'packages/web/package.json': { name: '@shop/web', scripts: { lint: 'oxlint' } },
  'packages/docs/package.json': { name: 'docs' },
  'src/a.js': '',
  'src/deep/b.js': '',
});

const OTHERS = {
  'lint:js': 'eslint .',
  'lint:css': 'stylelint',
  'lint:js:fix': 'eslint --fix',
  env: 'dotenv -e .env --',
};
const [API, WEB] = ['packages/api: eslint src', 'packages/web: oxlint'];

async function stepsOf(line) {
  const { scripts } = await read(workspace({ ...OTHERS, check: line }));
  return scripts.find(({ name }) => name === 'check')?.steps.map(show) ?? [];
}

describe('a script is followed', () => {
  it.each([
    ['tsc && eslint . ; prettier -c .', ['tsc (excused)', 'eslint . (excused)', 'prettier -c .']],
    ['set -e; tsc; echo Done', ['tsc']],
    ['rimraf dist && echo $HOME && tsc > out.txt 2>&1 | tee log', ['tsc']],
    [
      'cd src && tsc && (cd deep && eslint) && cd .. && knip',
      ['src: tsc', 'src/deep: eslint', 'knip'],
    ],
    ['A=1 tsc && export B=2 && cross-env C=3 eslint', ['A=1 tsc', 'B=2 C=3 eslint']],
    [`D=lib; eslint "$D/a b" \${E:-x} $npm_package_config_code`, ['eslint lib/a b x src test']],
    [
      'c8 -r lcov --all mocha && nyc report && nyc -r text -i ts-node mocha',
      ['mocha', 'nyc report', 'nyc -r text -i ts-node mocha'],
    ],
    ['eslint || true', ['eslint (excused)']],
    ['npm run lint:js; exit 0', ['eslint . (excused)']],
    ['eslint || (echo Oops && exit 1)', ['eslint']],
    ['eslint || echo Oops && exit 1', ['eslint']],
    ['prettier -c . || prettier -w .', ['prettier -c .']],
    [`sh -c 'cd src && tsc'`, ['src: tsc']],
    ['npx --yes eslint@9 . && bunx --bun @biomejs/biome ci', ['eslint .', 'biome ci']],
    [
      './node_modules/.bin/tsc && node --max-old-space-size=9 node_modules/eslint/bin/eslint.js',
      ['tsc', 'NODE_OPTIONS=--max-old-space-size=9 eslint'],
    ],
    ['node lint.js && npm audit && bun test', ['node lint.js', 'npm audit', 'bun test']],
    ['pnpm env tsc && yarn tsc -b && pnpm exec tsc -w', ['tsc', 'tsc -b', 'tsc -w']],
    ['npm run -s lint:js -- --quiet "a b"', ['eslint . --quiet a b']],
    ['pnpm lint:js --quiet && yarn run lint:js -- -c x', ['eslint . --quiet', 'eslint . -c x']],
    [
      'bun run lint:css && node --run lint:css && nr lint:css',
      ['stylelint', 'stylelint', 'stylelint'],
    ],
    ['run-s lint:* "lint:js -- --quiet"', ['eslint .', 'stylelint', 'eslint . --quiet']],
    ['pnpm run "/^lint:\\w+$/"', ['eslint .', 'stylelint']],
    ['concurrently -n a,b "npm:lint:*(!fix)" "tsc -b"', ['eslint .', 'stylelint', 'tsc -b']],
    ['npm run absent --if-present', []],
    ['tsc && tape | tap-spec && eslint', ['tsc', '! pipes or negates a command', 'eslint']],
    ['run-p check:**', []],
  ])('through the shell and launchers: %s', async (line, steps) => {
    expect(await stepsOf(line)).toEqual(steps);
  });

  it.each([
    ['npm run lint --workspaces --if-present', [API, WEB]],
    ['npm -w @shop/api run lint -- --quiet', [`${API} --quiet`]],
    ['npm run lint --workspace=packages/web', [WEB]],
    ['npm --prefix packages/web run lint', [WEB]],
    ['pnpm -r --parallel lint', [API, WEB]],
    ['pnpm --filter "./packages/**" --filter=!web run lint', [API]],
    ['pnpm -F "@shop/*..." exec tsc', ['packages/api: tsc', 'packages/web: tsc']],
    ['pnpm -C packages/api lint && pnpm -C packages/api -w lint:css', [API, 'stylelint']],
    ['yarn workspace @shop/web lint', [WEB]],
    ['yarn workspaces run lint', [API, WEB]],
    ['yarn workspaces foreach -Apt --exclude @shop/api run lint', [WEB]],
    ['bun run --filter "*" lint', [API, WEB]],
    [
      'turbo run lint //#lint:css --continue -- --quiet',
      [`${API} --quiet`, `${WEB} --quiet`, 'stylelint --quiet'],
    ],
    ['turbo lint -F "...[origin/main]" --concurrency 2', [API, WEB]],
    [
      'lerna run lint --ignore @shop/api && lerna exec --scope docs -- tsc',
      [WEB, 'packages/docs: tsc'],
    ],
    ['nx run-many -t lint test --exclude web', [API]],
    ['nx lint web && nx run api:lint && nx e2e web', [WEB, API, 'nx e2e web']],
  ])('into the workspace: %s', async (line, steps) => {
    expect(await stepsOf(line)).toEqual(steps);
  });

  it.each([
    ['eslint "src/**/*.js"', 'eslint src/**/*.js'],
    ['eslint src/**/*.js', 'eslint src/[^.]*/[^.]*.js'],
    ['eslint src/**/*.ts', 'eslint src/**/*.ts'],
    ['eslint {src,test}/**/*.js', 'eslint {src,test}/**/*.js'],
  ])('with the glob that sh makes of %s', async (line, step) => {
    expect(await stepsOf(line)).toEqual([step]);
  });

  it.each([
    ['eslint "src', /cannot be parsed/],
    ['npm run check', /calls itself/],
    ['npx sentiness check', /starts Sentiness/],
    ['node node_modules/sentiness/dist/cli.js check', /starts Sentiness/],
    ['eslint $(git diff --name-only)', /depends on \$\(git/],
    ['eslint $FILES', /depends on \$FILES/],
    ['if [ -n "$CI" ]; then eslint; fi', /has a condition/],
    ['tsc | grep -v old', /pipes/],
    ['cd .. && eslint', /leaves the project/],
    ['npm run absent', /"absent", which does not exist/],
    ['pnpm run "/(/"', /faulty pattern/],
    [`A=ab; ${'A=$A$A; '.repeat(40)}`, /too long/],
  ])('no further than it can be understood: %s', async (line, trouble) => {
    expect([...new Set(await stepsOf(line))]).toEqual([expect.stringMatching(trouble)]);
  });

  it('to an end, though each of thirty scripts runs the next ten times', async () => {
    const chain = Array.from({ length: 30 }, (_, n) => [
      `s${n}`,
      `run-s${` s${n + 1}`.repeat(10)}`,
    ]);
    const scripts = { ...Object.fromEntries(chain), lint: 'npm run s0' };
    const lint = (await read({ 'package.json': { scripts } })).scripts.find(
      ({ name }) => name === 'lint',
    );
    expect(lint.steps.map(show)).toEqual(['! starts too many others']);
  });
});

describe('the scripts that count', () => {
  const namesIn = async (files) =>
    (await read(files)).scripts.map(
      ({ folder, name, purpose, steps }) =>
        `${folder} ${name} (${purpose}): ${steps.map(show).join('; ')}`,
    );

  it('are those named as checks, and the tools that any other starts with', async () => {
    const scripts = {
      checkTypes: 'tsc',
      'typecheck:dev': 'tsc -p dev',
      lint: 'npm run eslint src && npm run lint:base && npm run lint:js test',
      eslint: 'eslint',
      'lint:base': 'oxlint',
      'lint:js': 'eslint',
      stylelint: 'stylelint',
      'lint:fix': 'eslint --fix',
      'lint:watch': 'esw',
      style: 'prettier -c . && sass && tsc',
      scaffold: 'shadcn add && prettier -w src',
      dev: 'tsc',
      prepare: 'tsc',
    };
    expect(await namesIn({ 'package.json': { scripts } })).toEqual([
      '. checkTypes (gate): tsc',
      '. typecheck:dev (gate): tsc -p dev',
      '. lint (gate): eslint src; oxlint; eslint test',
      '. stylelint (gate): stylelint',
      '. lint:fix (fix): eslint --fix',
      '. style (unknown): prettier -c .',
    ]);
  });

  it('are in every package but samples, unless the root leaves one out by name', async () => {
    const scripts = { lint: 'eslint' };
    const files = {
      ...workspace({ lint: 'pnpm -r --filter "!@shop/web" lint' }),
      'server/package.json': `\uFEFF${JSON.stringify({ scripts, dependencies: { absent: '1' } }, null, 1).replaceAll('\n', '\r\n')}`,
      'packages/web/package.json': {
        name: '@shop/web',
        scripts: { lint: 'oxlint', 'lint:fix': 'oxlint --fix' },
      },
      'test/fixtures/a/package.json': { scripts },
      'generator/package.json': '{{ template }}',
    };
    expect(await namesIn(files)).toEqual([
      `. lint (gate): ${API}`,
      `packages/api lint (gate): ${API}`,
      "packages/web lint (gate): ! is left out by the root's scripts",
      "packages/web lint:fix (fix): ! is left out by the root's scripts",
      'server lint (gate): server: eslint',
    ]);
    expect((await read(files)).uninstalled).toEqual(['server']);
  });

  it('are unknown, and not none, when a manifest of the workspace is damaged', async () => {
    const files = { ...workspace({}), 'packages/api/package.json': '{' };
    await expect(read(files)).rejects.toThrow('packages/api/package.json is not valid JSON');
  });

  it("include Nx's targets and Wireit's commands", async () => {
    const { scripts } = await read({
      'package.json': { scripts: { test: 'wireit' }, wireit: { test: { command: 'vitest' } } },
      'nx.json': {
        plugins: [
          '@nx/js/typescript',
          {
            plugin: '@nx/eslint/plugin',
            exclude: ['libs/old/**'],
            options: { targetName: 'check' },
          },
        ],
        targetDefaults: { '@nx/eslint:lint': { options: { maxWarnings: 0 } } },
      },
      'libs/a/project.json': {
        targets: {
          check: { options: { args: ['--quiet'] } },
          lint: { executor: '@nx/eslint:lint' },
          format: {
            executor: 'nx:run-commands',
            options: { cwd: '{projectRoot}', commands: ['oxfmt'] },
          },
          test: { executor: '@nx/jest:jest' },
        },
      },
      'libs/a/eslint.config.mjs': '',
      'libs/a/tsconfig.json': {},
      'libs/old/project.json': {},
    });
    expect(scripts.flatMap(({ steps }) => steps.map(show))).toEqual([
      'vitest',
      'libs/a: tsc --build --emitDeclarationOnly',
      'libs/a: eslint . --quiet',
      'eslint --config=libs/a/eslint.config.mjs --max-warnings=0 libs/a',
      'libs/a: oxfmt',
      '@nx/jest:jest',
    ]);
  });
});

describe('whatever the scripts say', () => {
  const WORDS =
    `npm pnpm yarn bun npx turbo nx lerna run run-s concurrently node sh env cross-env cd export exec workspace
    workspaces foreach run-many lint check test lint:* npm:* /l/ -c -r -w -F -C -t -- --filter= --run A=1 $A \${A:-b} eslint
    src .. . * ** [ { } ( ) ! && || ; | & > " ' \` $( \\ # packages/api @shop/* //#lint __proto__ constructor`.split(
      /\s+/,
    );
  const word = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...WORDS) },
    fc.string({ maxLength: 4 }),
  );
  const line = fc.array(word, { maxLength: 9 }).map((words) => words.join(' '));

  it('reading them ends, and leads to no folder outside the project', async () => {
    const property = fc.asyncProperty(line, line, line, async (lint, check, test) => {
      const { scripts } = await read(workspace({ lint, check, test }));
      for (const step of scripts.flatMap(({ steps }) => steps)) {
        expect(step.via.length).toBeGreaterThan(0);
        if ('call' in step) expect(step.call.folder).not.toMatch(/^(\/|\.\.(\/|$))/);
      }
    });
    await fc.assert(property, { seed: 12, numRuns: 2000 });
  });

  it('an argument reaches the tool unchanged through any launchers', async () => {
    const launcher = fc.constantFrom('npm run', 'pnpm', 'yarn run', 'bun run', 'node --run');
    const args = fc.array(
      fc.string({ minLength: 1, unit: 'grapheme-ascii' }).filter((arg) => arg !== '--'),
    );
    const property = fc.asyncProperty(launcher, launcher, args, async (outer, inner, args) => {
      const quoted = args.map((arg) => `'${arg.replaceAll("'", "'\\''")}'`).join(' ');
      const scripts = { lint: `${outer} a -- ${quoted}`, a: `${inner} b --`, b: 'npx eslint' };
      const [{ steps }] = (await read({ 'package.json': { scripts } })).scripts;
      expect(steps).toMatchObject([{ call: { program: 'eslint', args } }]);
    });
    await fc.assert(property, { seed: 12, numRuns: 300 });
  });
});
