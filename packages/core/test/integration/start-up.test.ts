import { basename, dirname } from 'node:path';
import { expect, it } from 'vitest';
import { BUILT_CLI, runCli } from '../support/cli.js';
import { CONFIG, PRETTIER, startBranch } from '../support/projects.js';
import { isolateWorkers, typedProject } from '../support/typed.js';

const SPY = `const Module = require('node:module');
const compile = Module.prototype._compile;
Module.prototype._compile = function (...args) {
  if (process.argv[2] === 'check') process.stderr.write('compiled ' + args[1] + '\\n');
  return compile.apply(this, args);
};`;

it("loads all that an edit needs through V8's code cache", async () => {
  const checks = { eslint: {}, tsc: {}, prettier: { tasks: [{ targets: ['src'] }] }, guard: {} };
  const project = typedProject({ [CONFIG]: { checks }, 'spy.cjs': SPY, 'src/a.ts': '' });
  startBranch(project.install(PRETTIER));
  isolateWorkers();
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(project.path('spy.cjs'))}` };
  await runCli(project, ['check', '--diff'], { env });
  project.write({ 'src/a.ts': '// @ts-expect-error\nexport const a: string = 1;\n' });

  const { stderr } = await runCli(project, ['check', '--diff'], { env });
  const compiled = Array.from(stderr.matchAll(/^compiled (.*)/gm), ([, path]) => path);
  const ours = compiled.filter((path) => dirname(path) === dirname(BUILT_CLI));
  expect(ours.map((path) => basename(path))).toEqual(['cli.js']);
});
