import type { JSX } from 'preact';
import type { AnswerTo, project } from '../shared/api.js';
import { Notice, Paged } from '../shared/parts.js';
import { counted, figure, nameOf } from '../shared/words.js';

type Forecast = AnswerTo<typeof project.preflight.$post>;

const SKIPS: Readonly<Record<NonNullable<Forecast['skipped']>, string>> = {
  'no-changes': 'There are no changes to review.',
  'formatting-only': 'The change is formatting only.',
  'nothing-reviewable': 'Only ignored, binary, linked or moved files changed.',
  'already-reviewed': 'This content was already reviewed, and its findings stand.',
  'too-many-loops':
    'Too many reviews in a row left findings open. Decide them, and complete the review.',
};

function Side({
  name,
  of,
}: {
  readonly name: string;
  readonly of: Pick<Forecast, 'headRef' | 'headCommit' | 'baseRef' | 'baseCommit'>;
}): JSX.Element {
  return (
    <>
      <dt>{name}</dt>
      <dd>
        {of.headRef ? nameOf(of.headRef) : 'Uncommitted work on'}{' '}
        <code>{nameOf(of.headCommit)}</code> against {nameOf(of.baseRef ?? '')}{' '}
        <code>{nameOf(of.baseCommit)}</code>
      </dd>
    </>
  );
}

export function Preflight({ forecast }: { readonly forecast: Forecast }): JSX.Element {
  const {
    files,
    links = [],
    hunks,
    calls,
    maxCalls,
    estimatedTokens,
    backend,
    rules,
    skipped,
  } = forecast;
  const counts = { Files: files.length, Hunks: hunks, Calls: calls, Tokens: estimatedTokens };
  const exports = links.flatMap((link) => link.exports);
  return (
    <>
      <div class="card">
        <dl class="counts padded">
          {Object.entries(counts).map(([name, count]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure(count)}</dd>
            </div>
          ))}
        </dl>
        <dl class="evidence">
          <Side name="Project" of={forecast} />
          {links.map((link) => (
            <Side key={link.package} name={link.package} of={link} />
          ))}
          <dt>Rules</dt>
          <dd>{figure(rules.count)}</dd>
          <dt>Program</dt>
          <dd>
            {backend ? <code>{backend.program}</code> : 'None'} {backend?.model}
          </dd>
        </dl>
      </div>
      <Notice tone="warning" text={forecast.backendProblem} />
      <Notice text={skipped && `No model would be called. ${SKIPS[skipped]}`} />
      <Notice
        text={
          calls > maxCalls
            ? `One run stops after ${counted(maxCalls, 'call')}. It can then be resumed.`
            : undefined
        }
      />
      {exports.length > 0 && (
        <Paged what="Changed exports" items={exports} size={8}>
          {({ name, file, status, uses }) => (
            <li key={`${file} ${name}`} class="tight">
              <span class="grow">
                Export <code>{name}</code> {status}
              </span>
              <small>{counted(uses, 'use')} in the project</small>
            </li>
          )}
        </Paged>
      )}
      {files.length > 0 && (
        <Paged what="Changed files" items={files} size={8}>
          {({ path, reason, ...file }) => (
            <li key={path} class="tight">
              <code class="grow">{path}</code>
              <small>{reason ?? counted(file.hunks, 'hunk')}</small>
            </li>
          )}
        </Paged>
      )}
    </>
  );
}
