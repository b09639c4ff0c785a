import { resolve } from 'node:path';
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
