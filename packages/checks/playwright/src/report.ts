import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod/mini';

const errorSchema = z.object({ message: z.optional(z.string()) });

const attemptSchema = z.object({
  status: z.optional(z.string()),
  errors: z.array(errorSchema),
  attachments: z.array(
    z.object({ name: z.string(), contentType: z.string(), path: z.optional(z.string()) }),
  ),
});

const testSchema = z.object({
  projectName: z.string(),
  expectedStatus: z.string(),
  // Only this status allows for `test.fail()` and for retries.
  status: z.enum(['expected', 'unexpected', 'flaky', 'skipped']),
  results: z.array(attemptSchema),
});

const suiteSchema = z.object({
  title: z.string(),
  specs: z.array(
    z.object({
      title: z.string(),
      file: z.string(),
      line: z.int(),
      column: z.int(),
      tests: z.array(testSchema),
    }),
  ),
  get suites() {
    return z.optional(z.array(suiteSchema));
  },
});

export const reportSchema = z.object({
  config: z.object({ rootDir: z.string(), failOnFlakyTests: z.optional(z.boolean()) }),
  suites: z.array(suiteSchema),
  errors: z.array(errorSchema),
});

export type Report = z.infer<typeof reportSchema>;
export type Attempt = z.infer<typeof attemptSchema>;

/** One test in one of Playwright's projects. */
export type TestRun = z.infer<typeof testSchema> & {
  /** The titles of its groups and its own. */
  readonly title: string;
  /** Absolute. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
};

export function testRuns({ config, suites }: Report): readonly TestRun[] {
  const runsIn = (suite: z.infer<typeof suiteSchema>, groups: readonly string[]): TestRun[] => [
    ...suite.specs.flatMap(({ title, file, line, column, tests }) =>
      tests.map((test) => ({
        ...test,
        title: [...groups, title].filter(Boolean).join(' › '),
        file: resolve(config.rootDir, file),
        line,
        column,
      })),
    ),
    ...(suite.suites ?? []).flatMap((group) => runsIn(group, [...groups, group.title])),
  ];
  // An outermost suite is a file, whose name is no part of a test's title.
  return suites.flatMap((file) => runsIn(file, []));
}

// The source excerpt and the stack, in which a test's own words could pass for Playwright's.
const SOURCE_AND_STACK = /^(?:>? +\d+ \||\s+at .*:\d+)[\s\S]*/m;

/** The lines of all of an attempt's errors. After a timeout, only a later one names the cause. */
export function errorLines({ errors }: Pick<Attempt, 'errors'>): readonly string[] {
  return errors
    .map(({ message = '' }) => stripVTControlCharacters(message).replace(SOURCE_AND_STACK, ''))
    .flatMap((message) => message.split('\n'))
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
}

/** The first line of an error, and those that say what was compared. */
export function headline([first, ...rest]: readonly string[]): string | undefined {
  const compared = rest.filter((line) => /^(Locator|Expected|Received)[\w ]*:/.test(line));
  return first && [first, ...compared].join('; ');
}
