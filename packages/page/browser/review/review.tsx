// One review, in whichever state it is: running, stopped, to be decided, or complete.
import type { JSX } from 'preact';
import { Link, useLocation } from 'wouter-preact';
import { type AnswerTo, answerOf, type InReview, review } from '../shared/api.js';
import { useAction, useChange, useEvery, useLoading } from '../shared/hooks.js';
import { Empty, Failure, Heading, Loaded, Notice, Removal, Section } from '../shared/parts.js';
import { ReviewBadges } from '../shared/review-badges.js';
import { counted, figure, nameOf } from '../shared/words.js';
import { Queue } from './queue.js';
import { Report } from './report.js';

type Detail = AnswerTo<typeof review.$get>;
type Props = {
  readonly param: InReview;
  readonly detail: Detail;
  readonly reload: () => Promise<void>;
};

const POLL_MS = 700;
const CHECK_TONES: Readonly<Record<string, string>> = {
  running: 'info',
  ok: 'passed',
  violations: 'warning',
  error: 'blocked',
};

function Progress({ param, detail: { run }, reload }: Props): JSX.Element {
  const cancel = useAction(() => answerOf(review.cancel.$post({ param })).then(reload));
  if (!run?.isRunning)
    return (
      <Notice text="This review is running in another process. Its findings will show here." />
    );
  const { step, checks } = run;
  const told = step
    ? `${step.pass === 'architect' ? 'Architect pass: ' : ''}${figure(step.hunksDone)} of ${counted(step.hunks, 'hunk')} reviewed, ${counted(step.findings, 'finding')} so far`
    : 'Getting ready…';
  return (
    <Section title="Progress">
      <div class="card stack">
        <div class="row">
          <b class="grow" role="status">
            {told}
          </b>
          <button type="button" disabled={cancel.isBusy} onClick={() => cancel.run()}>
            {cancel.isBusy ? 'Cancelling…' : 'Cancel'}
          </button>
        </div>
        <progress aria-label="Hunks reviewed" max={step?.hunks ?? 1} value={step?.hunksDone ?? 0} />
        <ul class="row bare" aria-label="Checks">
          {Object.entries(checks).map(([id, status]) => (
            <li key={id} class={`result ${CHECK_TONES[status] ?? 'skipped'}`}>
              {id} <small>{status}</small>
            </li>
          ))}
        </ul>
      </div>
      <p class="aside">
        You can close this tab. The review goes on, and each answer is kept as it comes.
      </p>
      <Failure of={cancel} />
    </Section>
  );
}

function Stopped({ param, detail: { failure, status }, reload }: Props): JSX.Element {
  const resume = useAction(() => answerOf(review.resume.$post({ param })).then(reload));
  const isCut = failure === undefined || failure.code === 'CANCELLED';
  return (
    <>
      <div class={`notice row ${status === 'failed' ? 'blocked' : 'warning'}`} role="alert">
        <div class="grow">
          <p class="output">
            {isCut ? 'This review was stopped before its end.' : failure.message}
          </p>
          <p>It goes on from where it stopped, so no answer is paid for twice.</p>
        </div>
        <button type="button" class="primary" disabled={resume.isBusy} onClick={() => resume.run()}>
          Resume
        </button>
      </div>
      <Failure of={resume} />
    </>
  );
}

function Facts({ detail }: Pick<Props, 'detail'>): JSX.Element {
  const { head, links, program, coverage, usage, run } = detail;
  const facts = {
    Commit: head && <code>{head.commit}</code>,
    Links: links.map((link) => `${link.package} at ${nameOf(link.head)}`).join(', '),
    Program: program && <code>{program}</code>,
    Coverage: coverage,
    Usage: usage,
    Run: run?.runId && <Link href={`/runs/${run.runId}`}>{run.runId}</Link>,
  };
  return (
    <dl class="card evidence">
      {Object.entries(facts).map(
        ([name, value]) => value && [<dt key={name}>{name}</dt>, <dd key={`${name}:`}>{value}</dd>],
      )}
    </dl>
  );
}

/** As the form for a new review reads them from its address. */
function choicesOf({ head, baseRef, links }: Detail): URLSearchParams {
  return new URLSearchParams([
    ...(head ? [['head', head.ref]] : []),
    ...(baseRef?.startsWith('refs/') ? [['base', baseRef]] : []),
    ...links.map((link) => ['link', `${link.package}:${link.head}:${link.base}`]),
  ]);
}

function Body({ stamp, ...props }: Props & { readonly stamp: string | undefined }): JSX.Element {
  const { param, detail, reload } = props;
  const { status, base, failure, hasQueue, hasMoved, isMerged, head, run } = detail;
  const [, navigate] = useLocation();
  const remove = useAction(() => answerOf(review.$delete({ param })).then(() => navigate('/')));
  const isRunning = status === 'running';
  const isStopped = status === 'interrupted' || failure !== undefined;
  // An unfinished review that found nothing must not look like a clean one.
  const isAtHand = !isRunning && detail.wrongBranch === undefined;
  const showsQueue = hasQueue && isAtHand && (!isStopped || detail.findings > 0);
  return (
    <>
      <Heading title={detail.title}>
        {base && <span class="lead">against {base}</span>}
        <ReviewBadges {...detail} />
        {!isRunning && (
          <Link class="button end" href={`/new?${choicesOf(detail)}`}>
            Review again…
          </Link>
        )}
      </Heading>
      <Notice
        text={
          isMerged
            ? `This branch has been merged into ${base}. Its review stays until you delete it.`
            : undefined
        }
      />
      <Notice
        text={
          hasMoved ? 'The branch has moved on. This is the commit that was reviewed.' : undefined
        }
      />
      {isRunning && <Progress {...props} />}
      <Notice tone="warning" text={isRunning ? undefined : detail.wrongBranch} />
      {isAtHand && isStopped && <Stopped {...props} />}
      {status === 'empty' && <Empty text={`No model was called. ${run?.skipReason ?? ''}`} />}
      {isAtHand && detail.hasReport && <Report param={param} stamp={stamp} />}
      {showsQueue && (
        <Queue
          param={param}
          stamp={stamp}
          isComplete={detail.hasReport}
          wereAnyFound={detail.findings > 0}
          onComplete={reload}
        />
      )}
      {detail.program && (
        <Section title="How it was reviewed">
          <Facts detail={detail} />
        </Section>
      )}
      {!isRunning && (
        <Section title="Removal">
          <Removal
            label="Delete review"
            question={`Exported reports stay${head ? ', but decisions go with it unless they have been copied into the project' : ', and so do your decisions'}.`}
            onSure={() => remove.run()}
          />
          <Failure of={remove} />
        </Section>
      )}
    </>
  );
}

export function Review({ param }: { readonly param: InReview }): JSX.Element {
  const detail = useLoading('review', (options) => answerOf(review.$get({ param }, options)));
  // It changes with each decision, wherever that was made.
  const stamp = useLoading('stamp', (options) => answerOf(review.stamp.$get({ param }, options)));
  useEvery(POLL_MS, () => (detail.value?.status === 'running' ? detail : stamp).reload());
  useChange(`${stamp.value} ${stamp.problem?.code}`, detail.reload);
  return (
    <>
      {!detail.value && <Heading title="Review" />}
      <Loaded from={detail}>
        {(value) => (
          <Body param={param} detail={value} reload={detail.reload} stamp={stamp.value} />
        )}
      </Loaded>
    </>
  );
}
