import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { type AnswerTo, answerOf, type InProject, project } from '../shared/api.js';
import { useEvery, useLoading } from '../shared/hooks.js';
import {
  Badge,
  Empty,
  Heading,
  Loaded,
  Moment,
  Paged,
  ReportMarkup,
  Section,
  type Tone,
} from '../shared/parts.js';
import { figure, nameOf } from '../shared/words.js';
import { Debt } from './debt.js';

type Run = AnswerTo<typeof project.runs.$get>['runs'][number];
type Job = AnswerTo<typeof project.jobs.$get>[number];

const VERDICTS: Readonly<Record<Run['verdict'], readonly [Tone, string]>> = {
  passed: ['passed', 'passed'],
  blocked: ['blocked', 'blocked'],
  error: ['warning', 'could not judge'],
  skipped: ['skipped', 'skipped'],
};

function runRow({
  runId,
  startedAt,
  verdict,
  found,
  fixed,
  tier,
  trigger,
  mode,
  headRef,
}: Run): JSX.Element {
  const [tone, word] = VERDICTS[verdict];
  const scope = [
    headRef && nameOf(headRef),
    trigger ?? `${tier} tier`,
    mode === 'diff' ? 'the change' : 'whole project',
  ];
  return (
    <li key={runId}>
      <div class="grow">
        <Link href={`/runs/${runId}`}>
          <Moment iso={startedAt} />
        </Link>
        <small>{scope.filter(Boolean).join(' · ')}</small>
      </div>
      <small class="tally">
        {figure(found)} new · {figure(fixed)} fixed
      </small>
      <Badge tone={tone}>{word}</Badge>
    </li>
  );
}

function badgeOf({ status, exitCode }: Job): readonly [Tone, string] {
  if (status === 'running') return ['info', status];
  if (status !== 'completed') return ['warning', status.replace('_', ' ')];
  return exitCode === 0 ? VERDICTS.passed : VERDICTS.blocked;
}

function jobRow(job: Job): JSX.Element {
  const [tone, word] = badgeOf(job);
  return (
    <li key={job.jobId}>
      <div class="grow">
        <Link href={`/jobs/${job.jobId}`}>
          <Moment iso={job.startedAt} />
        </Link>
        <small class="clipped">
          {[`${job.tier} tier`, job.summary].filter(Boolean).join(' · ')}
        </small>
      </div>
      <Badge tone={tone}>{word}</Badge>
    </li>
  );
}

export function Gate({ param }: { readonly param: InProject }): JSX.Element {
  const runs = useLoading('runs', (options) => answerOf(project.runs.$get({ param }, options)));
  const jobs = useLoading('jobs', (options) => answerOf(project.jobs.$get({ param }, options)));
  useEvery(2000, () => jobs.value?.some(({ status }) => status === 'running') && jobs.reload());
  return (
    <>
      <Heading title="Gate" />
      <div class="columns">
        <Section title="Runs">
          <Loaded from={runs}>
            {(value) =>
              value.runs.length === 0 ? (
                <Empty text="No run is stored. `sentiness check` makes one." />
              ) : (
                <Paged what="Runs" items={value.runs} size={6}>
                  {runRow}
                </Paged>
              )
            }
          </Loaded>
        </Section>
        <Section title="Background jobs">
          <Loaded from={jobs}>
            {(all) =>
              all.length === 0 ? (
                <Empty text="There is no job. `sentiness check --background` starts one." />
              ) : (
                <Paged what="Jobs" items={all} size={6}>
                  {jobRow}
                </Paged>
              )
            }
          </Loaded>
        </Section>
      </div>
      <ReportMarkup markup={runs.value?.trends ?? ''} />
      <Debt param={param} />
    </>
  );
}
