import type { InferRequestType } from 'hono/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation, useSearchParams } from 'wouter-preact';
import { type AnswerTo, answerOf, type InProject, project } from '../shared/api.js';
import { Choice, Form, type Option, refOptions, TextField, Toggle } from '../shared/forms.js';
import { useAction, useChange, useLoading, useSettled } from '../shared/hooks.js';
import { Failure, Heading, Loaded, Section } from '../shared/parts.js';
import { nameOf } from '../shared/words.js';
import { Preflight } from './preflight.js';

type Wish = InferRequestType<typeof project.preflight.$post>['json'];
type Facts = AnswerTo<typeof project.$get>;
type PartProps = {
  readonly param: InProject;
  readonly wish: Wish;
  readonly change: (part: Partial<Wish>) => void;
};

const BACKENDS = ['claude', 'codex', 'gemini', 'pi'] as const satisfies readonly Wish['backend'][];

function LinkChoices({
  param,
  wish,
  change,
  opened,
}: PartProps & { readonly opened: number }): JSX.Element {
  const head = wish.head ?? '';
  const offers = useLoading(head, (options) =>
    answerOf(project.links.$get({ param, query: { head } }, options)),
  );
  // A preflight clones a repository that was not yet here, which then has branches to offer.
  useChange(opened, offers.reload);
  const choose = (name: string, link: Wish['links'][number] | undefined): void =>
    change({
      links: [...wish.links.filter((one) => one.package !== name), ...(link ? [link] : [])],
    });
  return (
    <Loaded from={offers}>
      {({ links }) =>
        links.length === 0 ? (
          <small>This project links no repository.</small>
        ) : (
          links.map(({ package: name, refs, suggested }) => {
            const chosen = wish.links.find((one) => one.package === name);
            const branches = [...new Set([...refs, chosen?.head ?? []].flat())].map(
              (ref): Option => [ref, nameOf(ref) + (ref === suggested ? ' (suggested)' : '')],
            );
            const first = { package: name, head: suggested ?? refs[0] ?? (head || 'HEAD') };
            return (
              <div key={name} class="stack">
                <Toggle
                  isOn={chosen !== undefined}
                  onSwitch={(isOn) => choose(name, isOn ? first : undefined)}
                >
                  Include {name} {suggested && <small>It has a branch of this name.</small>}
                </Toggle>
                {chosen && (
                  <div class="fields">
                    <Choice
                      label={`Branch of ${name}`}
                      options={branches}
                      value={chosen.head}
                      onValue={(ref) => choose(name, { ...chosen, head: ref })}
                    />
                    <Choice
                      label={`Base of ${name}`}
                      options={[['', 'Its default branch'], ...refOptions(refs)]}
                      value={chosen.base ?? ''}
                      onValue={(ref) => choose(name, { ...chosen, base: ref || undefined })}
                    />
                  </div>
                )}
              </div>
            );
          })
        )
      }
    </Loaded>
  );
}

function RuleChoices({ param, wish, change }: PartProps): JSX.Element {
  const all = useLoading('rules', (options) => answerOf(project.rules.$get({ param }, options)));
  return (
    <Loaded from={all}>
      {({ files }) => {
        const rules = files.flatMap((file) => file.rules);
        const switches =
          wish.rules ??
          Object.fromEntries(rules.flatMap(({ code, isOn }) => (isOn ? [] : [[code, false]])));
        return (
          <div class="row scrolled">
            {rules.map(({ code }) => (
              <Toggle
                key={code}
                isOn={switches[code] !== false}
                onSwitch={(isOn) => change({ rules: { ...switches, [code]: isOn } })}
              >
                {code}
              </Toggle>
            ))}
          </div>
        );
      }}
    </Loaded>
  );
}

function ReviewForm({
  param,
  facts,
}: {
  readonly param: InProject;
  readonly facts: Facts;
}): JSX.Element {
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const [wish, setWish] = useState<Wish>({
    head: search.get('head') ?? undefined,
    base: search.get('base') ?? undefined,
    links: search.getAll('link').map((link) => {
      const [name = '', head = '', base] = link.split(':');
      return { package: name, head, base: base || undefined };
    }),
    withChecks: false,
  });
  const change = (part: Partial<Wish>): void => setWish((last) => ({ ...last, ...part }));
  const json = { ...wish, model: wish.model?.trim() || undefined };
  const asked = JSON.stringify({ ...json, withChecks: false });
  const settled = useSettled(asked);
  const preflight = useLoading(settled, (options) =>
    answerOf(project.preflight.$post({ param, json: { ...json, withChecks: false } }, options)),
  );
  const start = useAction(async () => {
    const { id } = await answerOf(project.reviews.$post({ param, json }));
    navigate(`/reviews/${id}`);
  });
  // Only what has been forecast can be started, so that the program on the button is the one that runs.
  const program =
    asked === settled && !preflight.problem ? preflight.value?.backend?.program : undefined;
  const parts = { param, wish, change };
  const workingTree: Option = ['', `Working tree${facts.branch ? ` (on ${facts.branch})` : ''}`];
  const usualBase: Option = ['', facts.base ? `${nameOf(facts.base)} (default)` : 'The default'];
  return (
    <div class="columns">
      <div>
        <Section title="Branches">
          <div class="card fields">
            <Choice
              label="Review"
              options={[
                workingTree,
                ...refOptions([...new Set([...facts.refs, wish.head ?? []].flat())]),
              ]}
              value={wish.head ?? ''}
              onValue={(ref) => change({ head: ref || undefined, links: [] })}
            />
            <Choice
              label="Against"
              options={[usualBase, ...refOptions(facts.refs)]}
              value={wish.base ?? ''}
              onValue={(ref) => change({ base: ref || undefined })}
            />
          </div>
        </Section>
        <Section title="Linked repositories">
          <div class="card stack">
            <LinkChoices
              {...parts}
              opened={preflight.value?.links?.length ?? 0}
              wish={{ ...wish, head: wish.head ?? `refs/heads/${facts.branch}` }}
            />
          </div>
        </Section>
        <Section title="Rules">
          <div class="card stack">
            <RuleChoices {...parts} />
          </div>
        </Section>
        <Section title="Reviewer">
          <div class="card stack">
            <div class="fields">
              <Choice
                label="Backend"
                options={[['', 'As configured'], ...BACKENDS.map((name): Option => [name, name])]}
                value={wish.backend ?? ''}
                onValue={(name) => change({ backend: BACKENDS.find((one) => one === name) })}
              />
              <TextField
                label="Model"
                placeholder="As configured"
                value={wish.model ?? ''}
                onValue={(model) => change({ model })}
              />
            </div>
            <Toggle isOn={wish.withChecks} onSwitch={(withChecks) => change({ withChecks })}>
              Run the other checks first <small>They run the branch's own code.</small>
            </Toggle>
          </div>
        </Section>
      </div>
      <Section title="Preflight">
        <Loaded from={preflight}>{(forecast) => <Preflight forecast={forecast} />}</Loaded>
        <Form class="start" onSubmit={start.run}>
          <button type="submit" class="primary" disabled={program === undefined || start.isBusy}>
            Start review
          </button>
          <small class="grow">
            Preflight is free. Only this button calls a model, and the branches are then read again.
          </small>
        </Form>
        <Failure of={start} />
      </Section>
    </div>
  );
}

export function NewReview({ param }: { readonly param: InProject }): JSX.Element {
  const facts = useLoading('facts', (options) => answerOf(project.$get({ param }, options)));
  return (
    <>
      <Heading title="New review" />
      <Loaded from={facts}>{(value) => <ReviewForm param={param} facts={value} />}</Loaded>
    </>
  );
}
