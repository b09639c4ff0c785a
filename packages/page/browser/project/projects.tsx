import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { type AnswerTo, answerOf, projects } from '../shared/api.js';
import { Form, TextField } from '../shared/forms.js';
import { type Loading, useAction } from '../shared/hooks.js';
import { Badge, Failure, Heading, Loaded, Paged, Section } from '../shared/parts.js';

export type ListedProject = AnswerTo<typeof projects.$get>[number];

export function Projects({
  all,
}: {
  readonly all: Loading<readonly ListedProject[]>;
}): JSX.Element {
  const [source, setSource] = useState('');
  const [, navigate] = useLocation();
  const add = useAction(async () => {
    const { id } = await answerOf(projects.$post({ json: { source } }));
    await all.reload();
    navigate(`/projects/${id}`);
  });
  return (
    <>
      <Heading title="Projects" />
      <Loaded from={all}>
        {(listed) => (
          <>
            <Paged what="Projects" items={listed} size={50}>
              {({ id, name, folder, url, isCurrent }) => (
                <li key={id}>
                  <div class="grow">
                    <Link href={`/projects/${id}`}>{name}</Link>
                    <small>{url ?? folder}</small>
                  </div>
                  {isCurrent && <Badge tone="info">this one</Badge>}
                  {url && <Badge tone="skipped">clone</Badge>}
                </li>
              )}
            </Paged>
            <Section title="Add a project">
              <Form class="card inline" onSubmit={add.run}>
                <TextField
                  label="Folder or git URL"
                  value={source}
                  onValue={setSource}
                  isRequired
                />
                <button type="submit" class="primary" disabled={add.isBusy}>
                  {add.isBusy ? 'Adding…' : 'Add'}
                </button>
              </Form>
              <p class="aside">
                A folder is used where it is, and a URL is cloned. Add only projects that you trust:
                a config may be a script, and names the reviewer.
              </p>
              <Failure of={add} />
            </Section>
          </>
        )}
      </Loaded>
    </>
  );
}
