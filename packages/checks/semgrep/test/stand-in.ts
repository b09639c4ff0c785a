import { chmodSync } from 'node:fs';
import { TestProject } from '@sentiness/test-utils';

// No test runs semgrep. This replays reports written from its documented format.
const STAND_IN = `#!/usr/bin/env node
const fs = require('node:fs');
const { resolve } = require('node:path');
const args = process.argv.slice(2);
if (args[0] === '--version') {
  console.log('1.93.0');
  process.exit(0);
}
const { report, exitCode } = JSON.parse(fs.readFileSync(__dirname + '/../script.json', 'utf8'));
const baseline = process.env.SEMGREP_BASELINE_COMMIT;
fs.appendFileSync(__dirname + '/../calls.jsonl', JSON.stringify({ args, baseline }) + '\\n');
const output = args.find((arg) => arg.startsWith('--json-output='));
const isAsked = ({ path }) => args.some((arg) => resolve(arg) === resolve(path));
report.results = report.results.filter(isAsked);
fs.writeFileSync(output.slice('--json-output='.length), JSON.stringify(report));
process.exit(exitCode);
`;

export const rules = (language, extra = '') =>
  `rules:\n  - {id: no-eval, languages: [${language}], pattern: eval(...), ${extra}}\n`;

export const FILES = {
  '.semgrep.yml': rules('js'),
  'src/a.js': 'eval(x);\neval(y);\n',
  'README.md': '',
};

export function match({
  path = 'src/a.js',
  line = 1,
  col = 1,
  offset = (line - 1) * 9,
  id = 'no-eval',
  ...extra
} = {}) {
  return {
    check_id: id,
    path,
    start: { line, col, offset },
    end: { line, col: col + 7, offset: offset + 7 },
    extra: {
      message: 'Do not evaluate text.\n',
      severity: 'ERROR',
      metadata: {},
      fingerprint: 'requires login',
      lines: 'requires login',
      ...extra,
    },
  };
}

export function projectOf({
  files = FILES,
  exitCode = 0,
  scanned = ['src/a.js'],
  skipped,
  ...rest
} = {}) {
  const paths = { scanned, skipped };
  const report = { version: '1.93.0', results: [], errors: [], skipped_rules: [], paths, ...rest };
  const project = new TestProject({
    ...files,
    'node_modules/.bin/semgrep': STAND_IN,
    'node_modules/script.json': { report, exitCode },
  });
  chmodSync(project.path('node_modules/.bin/semgrep'), 0o755);
  return project;
}
