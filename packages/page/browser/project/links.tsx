import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { answerOf, type InProject, project } from '../shared/api.js';
import { Form, TextField } from '../shared/forms.js';
import { useAction, useLoading } from '../shared/hooks.js';
import { Badge, Empty, Failure, Loaded, Notice, Paged } from '../shared/parts.js';

export function Links({ param }: { readonly param: InProject }): JSX.Element {
  const [name, setName] = useState('');
  const [repository, setRepository] = useState('');
  const all = useLoading('links', (options) =>
    answerOf(project.links.$get({ param, query: { head: '' } }, options)),
  );
  const save = useAction(async (json: { package: string; repository?: string }) => {
    await answerOf(project.links.$put({ param, json }));
    await all.reload();
  });
  const add = async (): Promise<void> => {
    if (!(await save.run({ package: name, repository }))) return;
    setName('');
    setRepository('');
  };
  return (
    <Loaded from={all}>
      {({ links, obstacle }) =>
        obstacle ? (
          <Notice text={obstacle} />
        ) : (
          <>
            {links.length === 0 ? (
              <Empty text="None. Link a repository that this project depends on, and a review can take in its branch too." />
            ) : (
              <Paged what="Links" items={links} size={10}>
                {(link) => (
                  <li key={link.package}>
                    <div class="grow">
                      <b>{link.package}</b>
                      <small>{link.repository}</small>
                    </div>
                    {link.refs.length === 0 && <Badge tone="warning">not on this machine</Badge>}
                    <button
                      type="button"
                      aria-label={`Unlink ${link.package}`}
                      onClick={() => save.run({ package: link.package })}
                    >
                      Unlink
                    </button>
                  </li>
                )}
              </Paged>
            )}
            <Form class="card inline" onSubmit={add}>
              <TextField
                label="Package"
                placeholder="@shop/pricing"
                value={name}
                onValue={setName}
                isRequired
              />
              <TextField
                label="Its folder or git URL"
                placeholder="../pricing"
                value={repository}
                onValue={setRepository}
                isRequired
              />
              <button type="submit" disabled={save.isBusy}>
                Link
              </button>
            </Form>
            <Failure of={save} />
          </>
        )
      }
    </Loaded>
  );
}
