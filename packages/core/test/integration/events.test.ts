import { describe, expect, it } from 'vitest';
import { ReportSchema } from '../../src/model/report.js';
import { type CliResult, sentiness, startCli } from '../support/cli.js';
import { hasEnded, heldPids, projectWithHeldTool, until } from '../support/held-tool.js';
import { biomeProject, CONFIG, NEW_BUG } from '../support/projects.js';

function eventsOf({ stdout }: CliResult) {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

describe('check --events', () => {
  it('tells each check, and ends with the report and the exit code', async () => {
    const project = biomeProject().commit().write({ 'src/renew.js': NEW_BUG });
    const result = await sentiness(project, ['check', '--diff', '--events', '--output=out.json']);

    const events = eventsOf(result);
    expect(result.exitCode).toBe(1);
    expect(events).toMatchObject([
      { type: 'started', schemaVersion: '1.0' },
      { type: 'check-start', checkId: 'biome' },
      { type: 'check-end', checkId: 'biome', status: 'violations', totals: { error: 1 } },
      { type: 'complete', exitCode: 1, report: JSON.parse(project.read('out.json')) },
    ]);
    expect(events.at(-1)).not.toHaveProperty('error');
  });

  it('cuts nothing with --uncut, unless that is for the file', async () => {
    const project = biomeProject().commit().write({ 'src/renew.js': NEW_BUG });
    const findingWith = async (...flags) =>
      eventsOf(await sentiness(project, ['check', '--diff', '--events', ...flags])).at(-1).report
        .checks[0].findings[0];

    expect(await findingWith('--uncut')).toHaveProperty('frame');
    expect(await findingWith('--uncut', '--output=out.json')).not.toHaveProperty('frame');
  });

  it.each([['--events'], ['--format=json']])(
    'lets no text steer a CI log or a terminal with %s',
    async (flag) => {
      const base = '##[error]\u009B31m';
      const result = await sentiness(biomeProject().commit(), ['check', flag, `--base=${base}`]);

      expect(result.stdout + result.stderr).not.toMatch(/##\[|\u009B/);
      expect(eventsOf(result).at(-1).error.message).toContain(base);
    },
  );

  it('keeps what was found when it is cancelled, and counts the rest as errors', async () => {
    const project = projectWithHeldTool().write({ 'src/renew.js': NEW_BUG });
    const { child, result } = startCli(project, ['check', '--diff', '--events']);
    let heard = '';
    child.stdout?.on('data', (text) => {
      heard += text;
    });
    const pids = await heldPids(project);
    await until(() => heard.includes('check-end'));
    child.kill('SIGINT');

    const last = eventsOf(await result).at(-1);
    expect((await result).exitCode).toBe(3);
    expect(last).toMatchObject({ type: 'complete', exitCode: 3, error: { code: 'CANCELLED' } });
    expect(ReportSchema.parse(last.report)).toMatchObject({
      summary: { verdict: 'error', totals: { error: 1 } },
      checks: [
        { id: 'biome', status: 'violations' },
        { id: 'held', status: 'error', errorCode: 'CANCELLED' },
      ],
    });
    expect(pids.filter((pid) => !hasEnded(pid))).toEqual([]);
  });

  it('reports every check as an error when the baseline cannot be read', async () => {
    const project = biomeProject({ '.sentiness/baseline.json': '{' }).commit();
    const result = await sentiness(project, ['check', '--events']);

    expect(eventsOf(result)).toMatchObject([
      { type: 'started' },
      { type: 'complete', exitCode: 3, report: { checks: [{ id: 'biome', status: 'error' }] } },
    ]);
  });

  it.each([
    ['CONFIG_INVALID', [], { [CONFIG]: '{' }],
    ['USAGE', ['--tier=quick'], {}],
    ['USAGE', ['--format=text'], {}],
    ['USAGE', ['--no-such-flag'], {}],
    ['USAGE', ['--cwd=nowhere'], {}],
    ['USAGE', ['--background'], {}],
    ['USAGE', ['surplus'], {}],
  ])('still completes after %s %j, with no report', async (code, flags, files) => {
    const result = await sentiness(biomeProject(files), ['check', '--events', ...flags]);

    expect(result.exitCode).toBe(3);
    expect(eventsOf(result)).toMatchObject([
      { type: 'started' },
      { type: 'complete', exitCode: 3, error: { code }, report: null },
    ]);
  });
});
