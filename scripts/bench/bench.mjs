// Prints the figures of docs/performance.md and browser-tests.md: all of them, or those of the cases that are named.
const CASES = {
  linters: () => import('./linters.mjs'),
  tests: () => import('./tests.mjs'),
  triage: () => import('./triage.mjs'),
  typed: () => import('./typed.mjs'),
  workspace: () => import('./workspace.mjs'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES);
const unknown = names.find((name) => !Object.hasOwn(CASES, name));
if (unknown !== undefined) {
  throw new Error(`No case is called ${unknown}. Name some of ${Object.keys(CASES).join(', ')}.`);
}
for (const name of names) await CASES[name]();
