// JUnit XML has no specification. This reads what the common runners write.
import { unescape as percentDecode } from 'node:querystring';
import * as z from 'zod/mini';
import { parseValue } from './schema.js';
import { childrenOf, readXml, type XmlElement } from './xml.js';

export type JunitCase = {
  readonly name: string;
  /** The enclosing suites, outermost first. */
  readonly suites: readonly string[];
  readonly className: string | undefined;
  readonly file: string | undefined;
  readonly line: number | undefined;
  readonly status: 'passed' | 'failed' | 'skipped';
  /** Why it failed: the failure's own message, or else its body up to the stack. */
  readonly message: string;
  /** The failure's body, which is usually a stack. */
  readonly detail: string;
};

type Place = Pick<JunitCase, 'suites' | 'file'>;
type Result = Pick<JunitCase, 'status' | 'message' | 'detail'>;

const SUITES = ['testsuites', 'testsuite'];

const caseSchema = z.object({
  name: z.string(),
  classname: z.optional(z.string()),
  line: z.catch(z.optional(z.coerce.number().check(z.int(), z.positive())), undefined),
});

function fileOf({ attributes }: XmlElement): string | undefined {
  return attributes.file || attributes.filepath || undefined;
}

function resultOf(element: XmlElement): Result {
  const children = childrenOf(element);
  const failures = children.filter(({ name }) => name === 'failure' || name === 'error');
  const skip = children.find(({ name }) => name === 'skipped');
  const [first] = failures;
  // Node runs a test that is marked as "todo", and its failure does not count.
  if (first === undefined || skip?.attributes.type === 'todo') {
    return { status: skip ? 'skipped' : 'passed', message: '', detail: '' };
  }
  const detail = failures.map(({ text }) => text.trim()).join('\n\n');
  const message = first.attributes.message?.trim() || detail.replace(/\n\s+at .*/s, '').trim();
  return { status: 'failed', message: message || (first.attributes.type ?? ''), detail };
}

async function readCase(element: XmlElement, place: Place, source: string): Promise<JunitCase> {
  const { name, classname, line } = await parseValue(caseSchema, element.attributes, source);
  return {
    name: name.trim(),
    suites: place.suites,
    className: classname?.trim() || undefined,
    file: fileOf(element) ?? place.file,
    line,
    ...resultOf(element),
  };
}

async function readSuite(suite: XmlElement, outer: Place, source: string): Promise<JunitCase[]> {
  const name = suite.attributes.name?.trim() ?? '';
  const file = fileOf(suite) ?? outer.file;
  // The name of <testsuites> is the run's, such as "jest tests".
  const suites = suite.name === 'testsuite' && name !== '' ? [...outer.suites, name] : outer.suites;
  const cases: JunitCase[][] = [];
  for (const child of childrenOf(suite)) {
    if (SUITES.includes(child.name)) cases.push(await readSuite(child, { suites, file }, source));
    if (child.name === 'testcase') cases.push([await readCase(child, { suites, file }, source)]);
  }
  const own = resultOf(suite);
  if (own.status === 'failed') {
    cases.push([{ ...outer, name, className: undefined, file, line: undefined, ...own }]);
  }
  return cases.flat();
}

/** Every test of a report. A suite's own error counts as a failed test with the suite's name. */
export async function readJunit(text: string, source: string): Promise<readonly JunitCase[]> {
  const root = readXml(text, source, { name: 'JUnit', roots: SUITES });
  return readSuite(root, { suites: [], file: undefined }, source);
}

const FRAMES = [
  /^\s*at .*? \((.+?):(\d+)(?::\d+)?\)(?: \{)?$/, // at total (/shop/a.js:1:2)
  /^\s*(?:at (?:async )?|❯ )?(.+?):(\d+)/, // at /shop/a.js:1:2, and a.py:4: AssertionError
  /^\s*❯ \S+ (.+?):(\d+)/, // ❯ total src/a.ts:1:2
  /^\s*File "(.+)", line (\d+)/,
];
const TEST_FILE = /(?:^|[\\/._-])(?:test|spec)s?[._-][^\\/]*$/i;

/** Node writes a module's path as a URL, on Windows as `file:///C:/a.js`. */
function pathOf(place: string): string {
  const [, path] = /^file:\/\/(?:\/(?=[a-z]:))?(.*)/i.exec(place) ?? [];
  return path === undefined ? place : percentDecode(path);
}

/** The places in the project's own files that a stack names, in its order. */
export function framesIn(
  stack: string,
  isFile: (path: string) => boolean,
): readonly { readonly path: string; readonly line: number }[] {
  return stack
    .split('\n')
    .flatMap((text) => FRAMES.map((frame) => frame.exec(text) ?? []))
    .flatMap(([, place, line]) => (place ? { path: pathOf(place), line: Number(line) } : []))
    .filter(({ path }) => !/(?:^|[\\/])node_modules[\\/]/.test(path) && isFile(path));
}

/**
 * The file that holds a test, as the report spells it: absolute, or from where the runner ran.
 * `isFile` is also asked about text that is no path.
 */
export function fileOfCase(
  { file, className, suites, name, detail }: JunitCase,
  isFile: (path: string) => boolean,
): string | undefined {
  // A file that could not be loaded is a test named after it.
  const names = [file, className, ...suites, name].flatMap((each) => (each ? [pathOf(each)] : []));
  const named = names.find((path) => isFile(path));
  if (named !== undefined) return named;
  const frames = framesIn(detail, isFile).map(({ path }) => path);
  // The test calls the code that throws, so its frame is the outermost.
  return frames.findLast((path) => TEST_FILE.test(path)) ?? frames.at(-1);
}
