import { expect, it } from 'vitest';
import { explanationIn, linesIn } from './output.js';

const explain = (stdout, stderr = '') =>
  explanationIn(linesIn({ stdout, stderr, exitCode: 1 }, '/tmp/a b/tree'));

it("gives Node's error and the project's frame, without npm's words or the copy's path", () => {
  const stderr = `file:///tmp/a%20b/tree/build.js:2
throw new Error('no pages');
      ^

\u001b[31mError: no pages\u001b[39m
    at file:///tmp/a%20b/tree/build.js:2:7
    at ModuleJob.run (node:internal/modules/esm/module_job:263:25)

Node.js v20.19.0
npm error Lifecycle script \`build\` failed with error:
npm error code 1
npm error path /tmp/a b/tree
npm error command sh -c node build.js`;
  expect(explain('\n> site@1.0.0 build\n> node build.js\n', stderr)).toEqual([
    'Error: no pages',
    'at build.js:2:7',
    'Before that:',
    'build.js:2',
    "throw new Error('no pages');",
  ]);
});

it.each([
  ['Found 1 error(s).\r\n', "src/a.ts:9:7 - error TS2322: Type 'string' is no 'number'."],
  ['x Build failed in 203ms\nerror during build:\n', 'Could not resolve "./b" from "src/a.ts"'],
  ['Error: Turbopack build failed with 1 errors:\n./a.js\n', "Module not found: Can't resolve 'b'"],
  ['warning: cannot find a map\nstep 1\n', 'step 2 went wrong'],
  ['', 'npm error Missing script: "css"'],
])('puts the cause first after %j', (before, cause) => {
  expect(explain(`${before}${cause}\n ELIFECYCLE  Command failed.`)[0]).toBe(cause);
});

it('keeps the first errors and the end of a long output', () => {
  const errors = Array.from({ length: 500 }, (_, line) => `a.ts(${line},1): error TS1005: x`);
  const shown = explain([...errors, `Found ${'many '.repeat(900)}`].join('\n'));
  expect(shown).toHaveLength(16);
  expect(shown.at(-1)).toMatch(/^Found (many ){1,60}…$/);
});
