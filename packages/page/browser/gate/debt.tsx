// The baseline: where the debt lies, and what a person has let stay.
import type { JSX } from 'preact';
import { type AnswerTo, answerOf, type InProject, project } from '../shared/api.js';
import { useLoading } from '../shared/hooks.js';
import { Empty, Loaded, Paged, Section } from '../shared/parts.js';
import { counted, figure, placeOf } from '../shared/words.js';

type Summary = AnswerTo<typeof project.debt.$get>;

function Shares({
  title,
  shares,
  total,
}: {
  readonly title: string;
  readonly shares: Summary['byRule'];
  readonly total: number;
}): JSX.Element {
  return (
    <div>
      <h3>{title}</h3>
      <Paged what={`Debt ${title.toLowerCase()}`} items={shares} size={6}>
        {({ name, count }) => (
          <li key={name} class="tight share">
            <code class="grow">{name}</code>
            <b>{figure(count)}</b>
            <progress aria-hidden="true" max={total} value={count} />
          </li>
        )}
      </Paged>
    </div>
  );
}

function Waivers({ accepted, metrics }: Summary): JSX.Element {
  const waivers = [
    ...accepted.map(({ fingerprint, reason, location, checkId, ruleId }) => ({
      key: fingerprint,
      reason,
      subject: placeOf(location.file, location.startLine),
      detail: `${checkId} · ${ruleId}`,
    })),
    ...Object.entries(metrics).flatMap(([name, { value, reason }]) =>
      reason ? { key: name, reason, subject: name, detail: `now ${figure(value)}` } : [],
    ),
  ];
  if (waivers.length === 0)
    return <Empty text="Nothing has been waived. Open a run to accept one of its findings." />;
  return (
    <Paged what="Waivers" items={waivers} size={10}>
      {({ key, reason, subject, detail }) => (
        <li key={key}>
          <div class="grow">
            <q>{reason}</q>
            <span class="where">
              <code>{subject}</code> <span>{detail}</span>
            </span>
          </div>
        </li>
      )}
    </Paged>
  );
}

export function Debt({ param }: { readonly param: InProject }): JSX.Element {
  const debt = useLoading('debt', (options) => answerOf(project.debt.$get({ param }, options)));
  return (
    <>
      <Section title="Where the debt lies">
        {debt.problem?.code === 'BASELINE_MISSING' ? (
          <Empty text={debt.problem.message} />
        ) : (
          <Loaded from={debt}>
            {({ path, entries, byCheck, byRule, byFolder }) => (
              <>
                <p class="lead">
                  <code>{path}</code> holds {counted(entries, 'finding')}.
                </p>
                {entries > 0 && (
                  <div class="fields">
                    <Shares title="By check" shares={byCheck} total={entries} />
                    <Shares title="By rule" shares={byRule} total={entries} />
                    <Shares title="By folder" shares={byFolder} total={entries} />
                  </div>
                )}
              </>
            )}
          </Loaded>
        )}
      </Section>
      {debt.value && (
        <Section title="Waivers">
          <Waivers {...debt.value} />
        </Section>
      )}
    </>
  );
}
