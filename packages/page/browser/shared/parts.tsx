// The pieces that every screen is made of. Cards, badges and notices are the HTML report's.
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from './api.js';
import { type Loading, useTitle } from './hooks.js';
import { figure } from './words.js';

export type Tone = 'passed' | 'blocked' | 'warning' | 'info' | 'skipped';

type Children = { readonly children?: ComponentChildren };

/** The top of a screen. */
export function Heading({ title, children }: Children & { readonly title: string }): JSX.Element {
  useTitle(title);
  return (
    <div class="heading">
      <h1>{title}</h1>
      {children}
    </div>
  );
}

export function Section({ title, children }: Children & { readonly title: string }): JSX.Element {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

export function Badge({ tone, children }: Children & { readonly tone: Tone }): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

/** Backticks set off the commands in our own messages. */
function WithCode({ text }: { readonly text: string }): JSX.Element {
  return (
    <>
      {text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </>
  );
}

export function Notice({
  text,
  tone = 'info',
}: {
  readonly text: string | undefined;
  readonly tone?: Tone;
}): JSX.Element | null {
  if (text === undefined) return null;
  return (
    <p class={`notice output ${tone}`} role={tone === 'blocked' ? 'alert' : 'status'}>
      <WithCode text={text} />
    </p>
  );
}

export function Failure({
  of,
}: {
  readonly of: { readonly problem: Problem | undefined };
}): JSX.Element {
  return <Notice tone="blocked" text={of.problem?.message} />;
}

export function Empty({ text }: { readonly text: string }): JSX.Element {
  return (
    <p class="card empty">
      <WithCode text={text} />
    </p>
  );
}

type LoadedProps<Value> = {
  readonly from: Loading<Value>;
  readonly children: (value: Value) => ComponentChildren;
};

/** Shows what is being loaded, that it is on its way, or why it did not come. */
export function Loaded<Value>({ from, children }: LoadedProps<Value>): JSX.Element {
  const { value, problem, reload } = from;
  return (
    <>
      {problem && (
        <div class="notice blocked row" role="alert">
          <p class="output grow">
            <WithCode text={problem.message} />
          </p>
          <button type="button" onClick={reload}>
            Try again
          </button>
        </div>
      )}
      {value === undefined && !problem && (
        <p class="card empty loading" role="status">
          Loading…
        </p>
      )}
      {value !== undefined && children(value)}
    </>
  );
}

export function Moment({ iso }: { readonly iso: string }): JSX.Element {
  const shown = new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return <time dateTime={iso}>{shown}</time>;
}

/** Markup from the HTML report's renderer, which escapes all text that is not its own. */
export function ReportMarkup({ markup }: { readonly markup: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (holder.current) holder.current.innerHTML = markup;
  }, [markup]);
  return <div ref={holder} />;
}

type RemovalProps = {
  readonly label: string;
  readonly question: string;
  readonly onSure: () => unknown;
};

/** A button that asks before it acts. */
export function Removal({ label, question, onSure }: RemovalProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const id = useId();
  // One button in both steps, so that the keyboard stays on it and a second press is harmless.
  return (
    <div class="row">
      <button type="button" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {isAsking ? 'Keep it' : `${label}…`}
      </button>
      {isAsking && (
        <>
          <button type="button" class="danger" aria-describedby={id} onClick={onSure}>
            {label}
          </button>
          <span id={id} role="alert" class="grow">
            {question}
          </span>
        </>
      )}
    </div>
  );
}

type PagerProps = {
  /** What is paged, in the plural. */
  readonly what: string;
  readonly page: number;
  readonly size: number;
  readonly total: number;
  readonly onPage: (page: number) => void;
};

export function Pager({ what, page, size, total, onPage }: PagerProps): JSX.Element | null {
  if (total <= size) return null;
  const last = Math.min(total, (page + 1) * size);
  return (
    <nav class="pager" aria-label={`Pages of ${what}`}>
      <span class="grow">
        {figure(page * size + 1)}–{figure(last)} of {figure(total)}
      </span>
      <button type="button" disabled={page === 0} onClick={() => onPage(page - 1)}>
        Previous
      </button>
      <button type="button" disabled={last === total} onClick={() => onPage(page + 1)}>
        Next
      </button>
    </nav>
  );
}

/** A list that may be long, a page at a time. */
export function Paged<Item>({
  what,
  items,
  size,
  children,
}: {
  readonly what: string;
  readonly items: readonly Item[];
  readonly size: number;
  readonly children: (item: Item) => ComponentChildren;
}): JSX.Element {
  const [asked, setPage] = useState(0);
  const page = Math.min(asked, Math.max(0, Math.ceil(items.length / size) - 1));
  return (
    <>
      <ul class="card list rows" aria-label={what}>
        {items.slice(page * size, (page + 1) * size).map(children)}
      </ul>
      <Pager
        what={what.toLowerCase()}
        page={page}
        size={size}
        total={items.length}
        onPage={setPage}
      />
    </>
  );
}

export function download(name: string, markdown: string): void {
  const href = URL.createObjectURL(new Blob([markdown], { type: 'text/markdown' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
