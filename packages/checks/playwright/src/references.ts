import type { CheckContext } from '@sentiness/check-sdk';
import { projectPath } from '@sentiness/kit';
import type { TestRun } from './report.js';

// Images, traces, videos. Not `error-context`, whose Markdown gives an agent instructions.
const CONTENT_TYPES = ['image/', 'application/zip', 'video/'];

/** The absolute paths of what a test captured, images first. */
function attachedFiles({ results }: TestRun): readonly string[] {
  const attachments = results.flatMap((attempt) => attempt.attachments);
  return CONTENT_TYPES.flatMap((type) =>
    attachments
      .filter(({ contentType }) => contentType.startsWith(type))
      .flatMap(({ path }) => path ?? []),
  );
}

export type RunFolders = {
  /** `ctx.cwd` with links resolved, as Playwright names it. */
  readonly cwd: string;
  readonly output: string;
};

/** A test's screenshots, traces and videos, relative to the project root. */
export async function referencesOf(
  ctx: CheckContext,
  run: TestRun,
  folders: RunFolders,
): Promise<readonly string[]> {
  const references = new Set<string>();
  for (const path of attachedFiles(run)) {
    // With `preserveOutput: 'never'` the report names files that are gone.
    if (!(await ctx.fs.exists(path))) continue;
    // An expected screenshot lies among the sources, which may be a short-lived copy.
    const root = path.startsWith(folders.output) ? ctx.projectRoot : folders.cwd;
    references.add(projectPath(root, path));
  }
  return [...references];
}
