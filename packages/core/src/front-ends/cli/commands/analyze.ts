import { resolve } from 'node:path';
import { forLogs, plainText } from '@sentiness/kit';
import { telemetryFilesIn } from '@sentiness/kit/telemetry';
import { toJson } from '../../../reporter/cut/fit-report.js';
import { type Analysis, analysisJson, analysisLines } from '../../../reporter/formats/analysis.js';
import { SentinessError } from '../../../system/errors.js';
import { createLogger } from '../../../system/host.js';
import { analyze, explain } from '../../../use-cases/analyze/analyze.js';
import { type Command, usageError } from '../io/command.js';
import { defaultFormat, writeFile } from '../io/output.js';

const FORMATS = ['json', 'text', 'html'] as const;

async function render(format: (typeof FORMATS)[number], analysis: Analysis): Promise<string> {
  if (format === 'json') return toJson(analysisJson(analysis));
  if (format === 'text') return `${forLogs(plainText(analysisLines(analysis).join('\n')))}\n`;
  return (await import('../../../reporter/html/dashboard.js')).renderDashboard(analysis);
}

export const analyzeCommand: Command = {
  flags: {
    explain: { description: "Also ask the review's backend for a plain account" },
    format: {
      value: 'format',
      description: `${FORMATS.join(', ')}. By default, text on a terminal and json elsewhere`,
    },
    output: { value: 'file', description: 'Write it here, as JSON unless --format is given' },
  },
  async run(input, host) {
    const [format, output, paths] = [
      input.choice('format', FORMATS),
      input.text('output'),
      input.arguments,
    ];
    if (paths.length === 0)
      throw usageError('Name a file of telemetry, or a folder such as test-results/telemetry.');
    const empty = paths.find((path) => telemetryFilesIn(resolve(host.cwd, path)).length === 0);
    if (empty !== undefined) {
      const message = `There is no telemetry at ${empty}. Run tests that use sentiness/e2e, or name the folder of their .jsonl files.`;
      throw new SentinessError('TELEMETRY_NOT_FOUND', message);
    }
    const byRules = await analyze(host, paths);
    const analysis = input.has('explain') ? await explain(host, byRules) : byRules;
    if (analysis.explanationError)
      createLogger(host).warn(`No model explained the runs. ${analysis.explanationError.message}`);
    if (output !== undefined)
      writeFile(resolve(host.cwd, output), await render(format ?? 'json', analysis));
    await host.stdout.write(
      await render((output === undefined && format) || defaultFormat(host), analysis),
    );
    return Number(analysis.runs.some(({ verdict }) => verdict.class === 'real-bug'));
  },
};
