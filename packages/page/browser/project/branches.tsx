import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { type AnswerTo, answerOf, type InProject, project } from '../shared/api.js';
import { TextField } from '../shared/forms.js';
import { useChange, useLoading, useSettled } from '../shared/hooks.js';
import { Badge, Empty, Loaded, Moment, Pager } from '../shared/parts.js';
import { figure } from '../shared/words.js';

type Page = AnswerTo<typeof project.branches.$get>;

function BranchRow({ branch }: { readonly branch: Page['branches'][number] }): JSX.Element {
  const { ref, name, subject, author, committedAt, ahead, behind, isBase } = branch;
  return (
    <li>
      <div class="grow">
        <b>{name}</b>
        <small class="clipped" title={subject}>
          <Moment iso={committedAt} /> · {author} · {subject}
        </small>
      </div>
      {ahead !== undefined && behind !== undefined && ahead + behind > 0 && (
        <small class="tally">
          {figure(ahead)} ahead · {figure(behind)} behind
        </small>
      )}
      {isBase && <Badge tone="skipped">base</Badge>}
      {ahead !== 0 && (
        <Link
          class="button"
          href={`/new?head=${encodeURIComponent(ref)}`}
          aria-label={`Review ${name}`}
        >
          Review
        </Link>
      )}
      {ahead === 0 && !isBase && <Badge tone="info">merged</Badge>}
    </li>
  );
}

export function Branches({ param }: { readonly param: InProject }): JSX.Element {
  const [typed, setTyped] = useState('');
  const filter = useSettled(typed);
  const [page, setPage] = useState(0);
  // One key, so that the list and its buttons stay while the next page is on its way.
  const list = useLoading('branches', (options) =>
    answerOf(project.branches.$get({ param, query: { filter, page: String(page) } }, options)),
  );
  useChange(filter, () => setPage(0));
  useChange(`${page} ${filter}`, list.reload);
  return (
    <>
      <TextField type="search" label="Filter branches" value={typed} onValue={setTyped} />
      <Loaded from={list}>
        {({ branches, total, pageSize }) =>
          total === 0 ? (
            <Empty text={filter ? 'No branch matches.' : 'There is no branch yet. Commit first.'} />
          ) : (
            <>
              <ul class="card list rows" aria-label="Branches">
                {branches.map((branch) => (
                  <BranchRow key={branch.ref} branch={branch} />
                ))}
              </ul>
              <Pager what="branches" page={page} size={pageSize} total={total} onPage={setPage} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
