import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { answerOf, type InReview, review } from '../shared/api.js';
import { useAction, useChange, useLoading } from '../shared/hooks.js';
import { Failure, Loaded, Section } from '../shared/parts.js';

// A browser takes seconds to lay out megabytes of text. Copy and export still get all of it.
const MAX_SHOWN_CHARS = 100_000;

function shown(markdown: string): string {
  if (markdown.length <= MAX_SHOWN_CHARS) return markdown;
  return `${markdown.slice(0, MAX_SHOWN_CHARS)}\n\n… Copy or export the report to read the rest.`;
}

export function Report({
  param,
  stamp,
}: {
  readonly param: InReview;
  readonly stamp: string | undefined;
}): JSX.Element {
  const report = useLoading('report', (options) =>
    answerOf(review.report.$get({ param }, options)),
  );
  useChange(stamp, report.reload);
  const [told, setTold] = useState('');
  const copy = (markdown: string): Promise<void> =>
    navigator.clipboard.writeText(markdown).then(
      () => setTold('Copied.'),
      (error) => setTold(`The browser refused to copy (${error}). Export it instead.`),
    );
  const save = useAction(async () => {
    const { path } = await answerOf(review.export.$post({ param }));
    setTold(`Saved as ${path}`);
  });
  return (
    <Section title="Report">
      <Loaded from={report}>
        {({ markdown }) => (
          <>
            <div class="row bar">
              <button type="button" onClick={() => copy(markdown)}>
                Copy
              </button>
              <button type="button" disabled={save.isBusy} onClick={() => save.run()}>
                Export
              </button>
              <small class="grow" role="status">
                {told}
              </small>
            </div>
            <Failure of={save} />
            <textarea
              class="card report"
              aria-label="The report, as Markdown"
              readOnly
              rows={18}
              value={shown(markdown)}
            />
          </>
        )}
      </Loaded>
    </Section>
  );
}
