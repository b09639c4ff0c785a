// A stored run or job, as the HTML report shows it, with a way to accept each finding.
import { startFilters } from '@sentiness/core/report/filters.js';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type AnswerTo, answerOf, type InProject, project } from '../shared/api.js';
import { Form, TextField } from '../shared/forms.js';
import { useAction, useEvery, useLoading, useTitle } from '../shared/hooks.js';
import { Failure, Heading, Loaded, Notice, ReportMarkup } from '../shared/parts.js';

type Shown = AnswerTo<(typeof project.runs)[':run']['$get']>;

type AcceptProps = {
  readonly param: InProject;
  readonly base: string | undefined;
  /** The finding's button in the report. */
  readonly button: HTMLElement;
  readonly onClose: () => void;
};

function Acceptance({ param, base, button, onClose }: AcceptProps): JSX.Element {
  const [reason, setReason] = useState('');
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const accept = useAction(async () => {
    const json = { fingerprint: button.dataset.accept ?? '', reason, base };
    const { path } = await answerOf(project.accept.$post({ param, json }));
    dialog.current?.close();
    button.textContent = `Accepted in ${path}`;
    button.setAttribute('aria-disabled', 'true');
  });
  const finding = button.closest('.finding');
  return (
    <dialog class="card" ref={dialog} aria-labelledby="accept" onClose={onClose}>
      <Form class="stack" onSubmit={accept.run}>
        <h2 id="accept">Accept this finding</h2>
        <p class="message">{finding?.querySelector('.message')?.textContent}</p>
        <code>{finding?.querySelector('.where code')?.textContent}</code>
        <TextField
          label="Why may it stay?"
          hint="It goes into the baseline, where a reviewer reads it."
          value={reason}
          onValue={setReason}
          isRequired
        />
        <Failure of={accept} />
        <div class="row">
          <button type="submit" class="primary" disabled={accept.isBusy}>
            {accept.isBusy ? 'Running the checks…' : 'Accept'}
          </button>
          <button type="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </div>
      </Form>
    </dialog>
  );
}

function ShownReport({
  param,
  report,
}: {
  readonly param: InProject;
  readonly report: Shown;
}): JSX.Element {
  const [button, setButton] = useState<HTMLElement>();
  useLayoutEffect(startFilters, [report.markup]);
  useLayoutEffect(() => {
    const onClick = ({ target }: Event): void => {
      if (target instanceof HTMLElement && target.matches('[data-accept]:not([aria-disabled])'))
        setButton(target);
    };
    document.addEventListener('click', onClick);
    return () => document.removeEventListener('click', onClick);
  }, []);
  return (
    <>
      <ReportMarkup markup={report.markup} />
      {button && (
        <Acceptance
          param={param}
          base={report.base}
          button={button}
          onClose={() => setButton(undefined)}
        />
      )}
    </>
  );
}

export function Run({
  param,
}: {
  readonly param: InProject & { readonly run: string };
}): JSX.Element {
  useTitle(`Run ${param.run}`);
  const run = useLoading(param.run, (options) =>
    answerOf(project.runs[':run'].$get({ param }, options)),
  );
  return (
    <>
      {!run.value && <Heading title={`Run ${param.run}`} />}
      <Loaded from={run}>{(report) => <ShownReport param={param} report={report} />}</Loaded>
    </>
  );
}

export function Job({
  param,
}: {
  readonly param: InProject & { readonly job: string };
}): JSX.Element {
  useTitle(`Job ${param.job}`);
  const job = useLoading(param.job, (options) =>
    answerOf(project.jobs[':job'].$get({ param }, options)),
  );
  useEvery(1000, () => job.value?.status === 'running' && job.reload());
  return (
    <>
      {!job.value?.report && <Heading title={`Job ${param.job}`} />}
      <Loaded from={job}>
        {({ status, problem, report }) =>
          report ? (
            <ShownReport param={param} report={report} />
          ) : (
            <Notice
              tone={problem ? 'warning' : 'info'}
              text={problem ?? `This job is ${status.replace('_', ' ')}, and has no report yet.`}
            />
          )
        }
      </Loaded>
    </>
  );
}
