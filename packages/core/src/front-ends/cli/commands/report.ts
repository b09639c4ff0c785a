import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { projectPath } from '@sentiness/kit';
import { COULD_NOT_JUDGE, exitCodeFor } from '../../../model/verdict.js';
import { withProject } from '../../../project/project.js';
import { planLines, summarizePlan } from '../../../reporter/build/plan-summary.js';
import { type Filters, type Paging, viewOf } from '../../../reporter/cut/view.js';
import { isPaged } from '../../../reporter/render.js';
import { findReport } from '../../../reporter/store/find-report.js';
import { withStaleness } from '../../../reporter/store/staleness.js';
import { planRun } from '../../../runner/run.js';
import { scriptCoverage } from '../../../services/registry/coverage.js';
import type { Host } from '../../../system/host.js';
import { type Command, type Input, usageError } from '../io/command.js';
import { formatFrom, projectCommand, REPORT_FLAGS, reportPrinter } from '../io/output.js';
import { requestFrom, SELECTION_FLAGS } from '../io/selection.js';

export const plan: Command = projectCommand(SELECTION_FLAGS, async (project, input) => {
  const planned = await planRun(project, requestFrom(input));
  const scripts = await scriptCoverage(project, planned.sides.subject, planned.settings.config);
  const json = summarizePlan(planned, scripts);
  return { json, lines: planLines(json), exitCode: json.runnable ? 0 : COULD_NOT_JUDGE };
});

const PAGE_SIZE = 25;
const MAX_NUMBER = 1_000_000;

function wholeNumber(input: Input, name: string): number | undefined {
  const number = input.positiveNumber(name, MAX_NUMBER);
  if (number === undefined || Number.isInteger(number)) return number;
  throw usageError(`--${name} must be a whole number, not "${input.text(name)}".`);
}

function pagingFrom(input: Input, host: Host): Paging | undefined {
  const [page, pageSize] = [wholeNumber(input, 'page'), wholeNumber(input, 'page-size')];
  const isByDefault = isPaged(formatFrom(input, host)) && !input.has('uncut');
  if (!page && !pageSize && !isByDefault) return undefined;
  return { page: page ?? 1, pageSize: pageSize ?? PAGE_SIZE };
}

/** An editor or an agent gives a file's whole path, and findings hold the project's part of it. */
function fromRoot(root: string, file: string): string {
  if (!isAbsolute(file)) return file;
  return projectPath(root, existsSync(file) ? realpathSync.native(file) : file) || '.';
}

export const report: Command = {
  flags: {
    checks: { value: 'a,b', description: 'List only the findings of these', isRepeatable: true },
    rule: {
      value: 'rule',
      description: 'List only this rule. May be repeated',
      isRepeatable: true,
    },
    file: {
      value: 'path',
      description: 'List only this file, folder or glob. May be repeated',
      isRepeatable: true,
    },
    page: { value: 'number', description: 'Which page of findings to list' },
    'page-size': { value: 'number', description: `Findings on a page. By default ${PAGE_SIZE}` },
    partial: { description: 'Read one shard, or parts that lack some check' },
    ...REPORT_FLAGS,
  },
  async run(input, host) {
    const [print, paging] = [reportPrinter(input, host), pagingFrom(input, host)];
    return withProject(host, async (project) => {
      const filters: Filters = {
        checks: input.list('checks') ?? [],
        rules: input.all('rule'),
        files: input.all('file').map((file) => fromRoot(project.root, file)),
      };
      const whole = findReport(project, input.arguments, { isPartial: input.has('partial') });
      const reportFiles = [...input.arguments, ...input.all('output')];
      await print(await withStaleness(project, viewOf(whole, filters, paging), reportFiles), {});
      return exitCodeFor(whole);
    });
  },
};
