import { resolve, sep } from 'node:path';
import { CheckFailure } from '@sentiness/check-sdk';
import { excerpt, projectPath, readIfPresent } from '@sentiness/kit';
import { fileOfCase, framesIn, type JunitCase, readJunit } from '@sentiness/kit/junit';
import type { Report, Run } from './format.js';

const MAX_REASON = 600;

async function readCases({
  ctx,
  name,
  folder,
  report,
  stdout,
}: Run): Promise<readonly JunitCase[]> {
  if (report === undefined) {
    // The tests, and the package manager that starts them, print there too.
    const [xml = stdout] = /<testsuites?[\s>].*<\/testsuites?>/s.exec(stdout) ?? [];
    return readJunit(xml, `The output of ${name}`);
  }
  const text = await readIfPresent(ctx.fs, resolve(folder, report));
  if (text !== undefined) return readJunit(text, report);
  throw new CheckFailure(`${name} did not write ${report}, which the option "report" names.`);
}

/** What a test is called, outermost first, less the path of its file: that may move. */
function namesOf({ suites, className, name }: JunitCase, file: string, run: Run): string[] {
  // jest-junit gives the full name twice, and calls the suite after any one test of the file.
  const all = className === name ? [name] : [...suites, className ?? '', name];
  const module = projectPath(run.folder, file)
    .replace(/\.\w+$/, '')
    .replaceAll('/', '.');
  return all
    .filter((part) => part !== module && resolve(run.folder, part) !== file)
    .map((part) => (part.startsWith(`${module}.`) ? part.slice(module.length + 1) : part))
    .map((part) => part.replaceAll(run.root + sep, ''))
    .filter(Boolean);
}

/** Without what the next part repeats, and the class `test` that Node gives to all. */
function titleOf(names: readonly string[]): string {
  const title = names.at(-1) ?? '';
  const outer = names.slice(0, -1).filter((part) => part !== 'test');
  const distinct = outer.filter((part, index) => !(outer[index + 1] ?? title).startsWith(part));
  return [...distinct, title].join(' > ');
}

function reportOf(failed: JunitCase, run: Run, isFile: (path: string) => boolean): Report {
  const found = fileOfCase(failed, isFile);
  const file = resolve(run.folder, found ?? '.');
  const names = namesOf(failed, file, run);
  // A file that could not be loaded is reported as one test, with no name of its own.
  const isWholeFile =
    namesOf({ ...failed, suites: [], className: undefined }, file, run).length === 0;
  const [frame] = framesIn(failed.detail, isFile);
  const where = frame
    ? ` (at ${projectPath(run.root, resolve(run.folder, frame.path))}:${frame.line})`
    : '';
  const reason = excerpt(failed.message.replace(/\s+/g, ' '), MAX_REASON) || 'It failed.';
  return {
    ruleId: isWholeFile ? 'test-file-failed' : 'test-failed',
    severity: 'error',
    message: `${isWholeFile ? 'This file could not run' : `"${titleOf(names)}"`}: ${reason}${where}`,
    location: { file, startLine: found === undefined ? undefined : failed.line },
    discriminator: names.join(' > '),
    isNamed: true,
  };
}

export async function readFailedTests(run: Run): Promise<Report[]> {
  const cases = await readCases(run);
  if (cases.every(({ status }) => status === 'skipped')) {
    throw new CheckFailure(`${run.name} ran no test. Correct the option "run" or "folder".`);
  }
  const projectFiles = new Set(run.ctx.projectFiles);
  const isFile = (path: string): boolean =>
    projectFiles.has(projectPath(run.root, resolve(run.folder, path)));
  return cases.filter(({ status }) => status === 'failed').map((one) => reportOf(one, run, isFile));
}
