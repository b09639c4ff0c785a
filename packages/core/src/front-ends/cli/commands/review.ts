import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { projectPath } from '@sentiness/kit';
import { OVERRIDES } from '@sentiness/review';
import { type Project, withProject } from '../../../project/project.js';
import type { Host } from '../../../system/host.js';
import { previewReview, reviewChange, type Wishes } from '../../../use-cases/review/review.js';
import { type Command, type Input, usageError } from '../io/command.js';
import { printAnswer, REPORT_FLAGS } from '../io/output.js';
import { EVENTS_FLAG, printRun } from '../io/progress.js';
import { BASE_FLAG, RUN_FLAGS, requestFrom } from '../io/selection.js';

/** The flags that say what is reviewed, and how. */
const LASTING_FLAGS = ['head', 'base', 'staged', 'link', ...Object.keys(OVERRIDES)];

function wishesFrom(input: Input, { root, host }: Project): Wishes {
  if (input.has('head') && input.has('staged'))
    throw usageError('--head reviews a commit, and --staged the index. Leave one out.');
  const cwd = realpathSync.native(host.cwd);
  const paths = input.arguments.map((path) => projectPath(root, resolve(cwd, path)));
  const flags = LASTING_FLAGS.flatMap((name) =>
    input.all(name).map((value) => (value ? `--${name}=${value}` : `--${name}`)),
  );
  return {
    readFlag: (name) => input.text(name),
    paths,
    isForced: input.has('force'),
    head: input.text('head'),
    links: input.all('link'),
    args: [...flags, ...paths.map((path) => `./${path}`)],
  };
}

async function printPreflight(input: Input, host: Host): Promise<number> {
  const clash = ['events', 'output'].find((flag) => input.has(flag));
  if (clash) throw usageError(`--preflight makes no report. Leave out --${clash}.`);
  return printAnswer(input, host, () =>
    withProject(host, (project) =>
      previewReview(project, requestFrom(input), wishesFrom(input, project)),
    ),
  );
}

export const review: Command = {
  flags: {
    preflight: { description: 'Say what a review would send, and call no model' },
    force: { description: 'Review again what was already reviewed, and go past --max-loops' },
    ...OVERRIDES,
    head: { value: 'ref', description: 'Review this branch, and leave the working tree alone' },
    ...BASE_FLAG,
    link: {
      value: 'package',
      description: "Take in a linked repository's branch: package[:[base..]branch]",
      isRepeatable: true,
    },
    staged: { description: 'Review the index against HEAD' },
    checks: {
      value: 'a,b',
      description: 'Run only these checks first; `review` for none',
      isRepeatable: true,
    },
    ...REPORT_FLAGS,
    ...EVENTS_FLAG,
    ...RUN_FLAGS,
  },
  run(input, host) {
    if (input.has('preflight')) return printPreflight(input, host);
    return printRun(input, host, (progress) =>
      withProject(host, (project) =>
        reviewChange(project, requestFrom(input), wishesFrom(input, project), progress),
      ),
    );
  },
};
