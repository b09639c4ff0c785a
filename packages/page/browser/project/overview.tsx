import type { JSX } from 'preact';
import { Link, useLocation } from 'wouter-preact';
import { answerOf, type InProject, project } from '../shared/api.js';
import { useAction, useEvery, useLoading } from '../shared/hooks.js';
import {
  Empty,
  Failure,
  Heading,
  Loaded,
  Moment,
  Paged,
  Removal,
  Section,
} from '../shared/parts.js';
import { ReviewBadges } from '../shared/review-badges.js';
import { counted } from '../shared/words.js';
import { Branches } from './branches.js';
import { Links } from './links.js';
import type { ListedProject } from './projects.js';

type Props = { readonly listed: ListedProject; readonly onGone: () => Promise<void> };

function Reviews({ param }: { readonly param: InProject }): JSX.Element {
  const reviews = useLoading('reviews', (options) =>
    answerOf(project.reviews.$get({ param }, options)),
  );
  useEvery(
    2000,
    () => reviews.value?.some(({ status }) => status === 'running') && reviews.reload(),
  );
  return (
    <Loaded from={reviews}>
      {(all) =>
        all.length === 0 ? (
          <Empty text="Nothing has been reviewed yet. Pick a branch below, or run `sentiness review`." />
        ) : (
          <Paged what="Reviews" items={all} size={10}>
            {({ id, title, base, askedAt, findings, ...badges }) => (
              <li key={id}>
                <div class="grow">
                  <Link href={`/reviews/${id}`}>{title}</Link>
                  {askedAt && (
                    <small>
                      {base && `against ${base} · `}
                      {counted(findings, 'finding')} · <Moment iso={askedAt} />
                    </small>
                  )}
                </div>
                <ReviewBadges {...badges} />
              </li>
            )}
          </Paged>
        )
      }
    </Loaded>
  );
}

export function Overview({ listed, onGone }: Props): JSX.Element {
  const param = { project: listed.id };
  const [, navigate] = useLocation();
  const facts = useLoading('facts', (options) => answerOf(project.$get({ param }, options)));
  const fetchNow = useAction(async () => {
    await answerOf(project.fetch.$post({ param }));
    await facts.reload();
  });
  const remove = useAction(async () => {
    await answerOf(project.$delete({ param }));
    navigate('~/');
    await onGone();
  });
  const { hasRemote, fetchedAt } = facts.value ?? {};
  const question = listed.url
    ? 'Its clone is deleted, with any edits in it. Exported reports stay.'
    : 'It only leaves the list. Its folder stays as it is.';
  return (
    <>
      <Heading title={listed.name}>
        {hasRemote && (
          <div class="row end">
            <small role="status">
              {fetchedAt ? (
                <>
                  Fetched <Moment iso={fetchedAt} />
                </>
              ) : (
                'Not fetched yet'
              )}
            </small>
            <button type="button" disabled={fetchNow.isBusy} onClick={() => fetchNow.run()}>
              {fetchNow.isBusy ? 'Fetching…' : 'Fetch now'}
            </button>
          </div>
        )}
      </Heading>
      <p class="lead">
        <code>{listed.url ?? listed.folder}</code>
      </p>
      <Failure of={fetchNow} />
      <Loaded from={facts}>
        {() => (
          <div key={fetchedAt}>
            <Section title="Reviews">
              <Reviews param={param} />
            </Section>
            <Section title="Branches">
              <Branches param={param} />
            </Section>
            <Section title="Linked repositories">
              <Links param={param} />
            </Section>
          </div>
        )}
      </Loaded>
      {!listed.isCurrent && (
        <Section title="Removal">
          <Removal label="Remove project" question={question} onSure={() => remove.run()} />
          <Failure of={remove} />
        </Section>
      )}
    </>
  );
}
