// The selected finding, in its code.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type AnswerTo, answerOf, type InReview, review } from '../shared/api.js';
import { Form } from '../shared/forms.js';
import { useLoading } from '../shared/hooks.js';
import { Badge, Loaded, type Tone } from '../shared/parts.js';
import { placeOf } from '../shared/words.js';

export type Finding = AnswerTo<typeof review.findings.$get>['findings'][number];
export type Verdict = { readonly status: 'confirmed' | 'dismissed'; readonly reason?: string };

type Code = AnswerTo<(typeof review.findings)[':finding']['code']['$get']>;

type Props = {
  readonly param: InReview;
  readonly finding: Finding;
  readonly position: string;
  readonly maxReason: number;
  readonly showsContext: boolean;
  readonly isDismissing: boolean;
  readonly onContext: (isShown: boolean) => void;
  readonly onDismissing: (isDismissing: boolean) => void;
  readonly onVerdict: (verdict: Verdict) => void;
};

export const STATUS_TONES: Readonly<Record<Finding['status'], Tone>> = {
  undecided: 'warning',
  confirmed: 'blocked',
  dismissed: 'passed',
};

function Frame({
  code,
  showsContext,
}: {
  readonly code: Code;
  readonly showsContext: boolean;
}): JSX.Element {
  const frame = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const hit = frame.current?.querySelector<HTMLElement>('.hit');
    if (frame.current && hit)
      frame.current.scrollTop = hit.offsetTop - frame.current.clientHeight / 2.5;
  }, [code.line, showsContext]);
  const rows = code.lines.map((tokens, index) => {
    const number = code.first + index;
    const isHit = number >= code.line && number <= code.endLine;
    const text = tokens.map(([kind, piece], at) =>
      kind ? (
        <span key={at} class={kind}>
          {piece}
        </span>
      ) : (
        piece
      ),
    );
    const Line = isHit ? 'mark' : 'span';
    return (
      (isHit || showsContext) && (
        <Line key={number} class={isHit ? 'line hit' : 'line'} data-line={number}>
          {text}
        </Line>
      )
    );
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <pre class="frame" ref={frame} tabIndex={0}>
      <code>{rows}</code>
    </pre>
  );
}

function Dismissal({ finding, maxReason, onDismissing, onVerdict }: Props): JSX.Element {
  const [reason, setReason] = useState(finding.reason ?? '');
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  return (
    <Form
      onSubmit={() => reason.trim() && onVerdict({ status: 'dismissed', reason: reason.trim() })}
    >
      <input
        ref={input}
        class="grow"
        type="text"
        aria-label="Why is it no problem?"
        placeholder="Why is it no problem?"
        maxLength={maxReason}
        value={reason}
        onInput={({ currentTarget }) => setReason(currentTarget.value)}
        onKeyDown={({ key }) => key === 'Escape' && onDismissing(false)}
      />
      <button type="submit" class="primary" disabled={reason.trim() === ''}>
        Dismiss
      </button>
      <button type="button" onClick={() => onDismissing(false)}>
        Back
      </button>
    </Form>
  );
}

export function FindingCard(props: Props): JSX.Element {
  const {
    param,
    finding,
    position,
    showsContext,
    isDismissing,
    onContext,
    onDismissing,
    onVerdict,
  } = props;
  const { id, file, line, rule, severity, message, status, reason } = finding;
  const code = useLoading(`${id} ${line}`, (options) =>
    answerOf(review.findings[':finding'].code.$get({ param: { ...param, finding: id } }, options)),
  );
  return (
    <article class={`card stack finding ${severity}`} aria-label="Selected finding">
      <div class="stack" aria-live="polite" aria-atomic="true">
        <div class="where">
          <Badge tone={severity === 'error' ? 'blocked' : severity}>{severity}</Badge>
          <code>{placeOf(file, line)}</code>
          <span class="grow">
            {rule} · {id.slice(0, 10)}
          </span>
          <span>{position}</span>
          <Badge tone={STATUS_TONES[status]}>{status}</Badge>
        </div>
        <p class="message output">{message}</p>
        {reason && (
          <p class="advice">
            <b>Dismissed</b> <q>{reason}</q>
          </p>
        )}
      </div>
      {isDismissing && <Dismissal key={id} {...props} />}
      <div class="row" hidden={isDismissing}>
        <button
          type="button"
          aria-keyshortcuts="c"
          onClick={() => onVerdict({ status: 'confirmed' })}
        >
          Confirm
        </button>
        <button type="button" aria-keyshortcuts="d" onClick={() => onDismissing(true)}>
          Dismiss…
        </button>
        <button
          type="button"
          class="end"
          aria-pressed={showsContext}
          onClick={() => onContext(!showsContext)}
        >
          Code around it
        </button>
      </div>
      <Loaded from={code}>
        {(value) => <Frame key={id} code={value} showsContext={showsContext} />}
      </Loaded>
    </article>
  );
}
