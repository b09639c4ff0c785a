import { loadAll } from 'js-yaml';
import { expect, it } from 'vitest';
import { addToYaml, removeFromYaml } from './yaml.js';

const parse = (text) => loadAll(text)[0];
const PATH = ['pre-commit', 'commands', 'ours'];

it.each([
  '',
  '# Only comments\n#\n# pre-commit:\n',
  '---\nother: 1',
  'pre-commit:\r\n  parallel: true # why\r\n\r\n# Next\r\nother: 1\r\n',
  'pre-commit:\n    commands:\n        lint:\n            run: |\n                a\n                b\n\n    # Last\nother: [1,   2]\n',
  'pre-commit:\n  jobs:\n  - run: a\n  - run: b\n',
  'pre-commit:\n  commands:\n    lint:\n      run: a\n      # glob: "*.js"',
  'pre-commit:\n  parallel:\nother:\n',
  'pre-commit:\n  commands:\n    lint:\n      run: |\n        a\n        # content\n# comment\n',
  '"pre-commit":\n  skip: [\n    merge,\n  ]\n\nother: "a\n  b"\n...\n',
])('adds a key to %j, and takes it out without a trace', (text) => {
  const edited = addToYaml(text, PATH, { run: 'x # y' });
  expect(parse(edited)).toMatchObject(parse(text) ?? {});
  expect(parse(edited)['pre-commit'].commands.ours).toEqual({ run: 'x # y' });
  expect(removeFromYaml(edited, PATH)).toBe(text);
});

it.each(['pre-commit: {}\n', 'a: &a\n  b: 1\npre-commit: *a\n', '- a\n'])('declines %j', (text) => {
  expect(addToYaml(text, PATH, { run: 'x' })).toBeUndefined();
  expect(removeFromYaml(text, PATH)).toBe(text);
});
