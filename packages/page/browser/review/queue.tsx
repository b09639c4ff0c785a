// The findings of a review, of which one is selected.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { answerOf, type InReview, review } from '../shared/api.js';
import { useAction, useChange, useLoading } from '../shared/hooks.js';
import { Badge, Empty, Failure, Loaded, Pager, Section } from '../shared/parts.js';
import { figure, placeOf } from '../shared/words.js';
import { type Finding, FindingCard, STATUS_TONES, type Verdict } from './finding.js';
import { useKeys } from './keys.js';

type Props = {
  readonly param: InReview;
  readonly stamp: string | undefined;
  readonly isComplete: boolean;
  readonly wereAnyFound: boolean;
  readonly onComplete: () => Promise<void>;
};

type DeckProps = {
  readonly param: InReview;
  readonly findings: readonly Finding[];
  readonly maxReason: number;
  readonly decide: (finding: Finding, verdict: Verdict) => unknown;
};

const PAGE_SIZE = 50;
const KEYS = {
  'j k': 'next, previous',
  c: 'confirm',
  d: 'dismiss',
  Enter: 'code around it',
  'gg G': 'first, last',
};

const isUndecided = ({ status }: Finding): boolean => status === 'undecided';

function Deck({ param, findings, maxReason, decide }: DeckProps): JSX.Element | null {
  const [selectedId, setSelectedId] = useState(() => findings.find(isUndecided)?.id);
  const [isDismissing, setDismissing] = useState(false);
  const [showsContext, setShowsContext] = useState(true);
  const index = Math.max(
    0,
    findings.findIndex(({ id }) => id === selectedId),
  );
  const selected = findings[index];
  const page = Math.floor(index / PAGE_SIZE);
  const list = useRef<HTMLUListElement>(null);
  const select = (wanted: number): void => {
    setSelectedId(findings[Math.max(0, Math.min(wanted, findings.length - 1))]?.id);
    setDismissing(false);
  };
  const settle = (verdict: Verdict): void => {
    if (selected) decide(selected, verdict);
    const later = findings.findIndex((one, at) => at > index && isUndecided(one));
    const next = later >= 0 ? later : findings.findIndex(isUndecided);
    select(next >= 0 ? next : index);
  };
  useKeys({
    j: () => select(index + 1),
    k: () => select(index - 1),
    gg: () => select(0),
    G: () => select(findings.length - 1),
    c: () => settle({ status: 'confirmed' }),
    d: () => setDismissing(true),
    Enter: () => setShowsContext(!showsContext),
  });
  // Within the list alone: the window stays where the person put it.
  useLayoutEffect(() => {
    const item = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (!list.current || !item) return;
    const { scrollTop, clientHeight } = list.current;
    list.current.scrollTop = Math.min(
      item.offsetTop,
      Math.max(scrollTop, item.offsetTop + item.offsetHeight - clientHeight),
    );
  }, [index]);
  // The keyboard follows the selection, unless it is on a button that stays.
  useChange(`${index} ${isDismissing}`, () => {
    const isAdrift =
      document.activeElement === document.body || list.current?.contains(document.activeElement);
    if (isAdrift)
      list.current?.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
  });
  if (selected === undefined) return null;
  return (
    <div class="queue">
      <div>
        <ul class="card list" ref={list} aria-label="Findings">
          {findings.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((finding, offset) => (
            <li key={finding.id}>
              <button
                type="button"
                tabIndex={finding === selected ? 0 : -1}
                aria-current={finding === selected || undefined}
                onClick={() => select(page * PAGE_SIZE + offset)}
              >
                <span class="clipped">{finding.message}</span>
                <code class="clipped">{placeOf(finding.file, finding.line)}</code>
                <Badge tone={STATUS_TONES[finding.status]}>{finding.status}</Badge>
              </button>
            </li>
          ))}
        </ul>
        <Pager
          what="findings"
          page={page}
          size={PAGE_SIZE}
          total={findings.length}
          onPage={(next) => select(next * PAGE_SIZE)}
        />
      </div>
      <FindingCard
        {...{ param, maxReason, showsContext, isDismissing }}
        finding={selected}
        position={`${figure(index + 1)} of ${figure(findings.length)}`}
        onContext={setShowsContext}
        onDismissing={setDismissing}
        onVerdict={settle}
      />
    </div>
  );
}

export function Queue({ param, stamp, isComplete, wereAnyFound, onComplete }: Props): JSX.Element {
  const queue = useLoading('findings', (options) =>
    answerOf(review.findings.$get({ param }, options)),
  );
  useChange(stamp, queue.reload);
  // A verdict shows at once, and until the queue comes back with it, or without it if it was refused.
  const [unsaved, setUnsaved] = useState<ReadonlyMap<string, Verdict>>(new Map());
  const turn = useRef<Promise<unknown>>(Promise.resolve());
  const save = useAction(async ({ id }: Finding, json: Verdict) => {
    setUnsaved((last) => new Map(last).set(id, json));
    const put = (): Promise<unknown> =>
      answerOf(review.findings[':finding'].$put({ param: { ...param, finding: id }, json }));
    // In order, so that of two verdicts on one finding the later stands.
    turn.current = turn.current.then(put, put);
    await turn.current.finally(async () => {
      await queue.reload();
      setUnsaved((last) => new Map([...last].filter(([, verdict]) => verdict !== json)));
    });
  });
  const complete = useAction(() =>
    answerOf(review.complete.$post({ param }))
      .then(onComplete)
      .then(() => document.querySelector('main')?.focus()),
  );
  const findings = useMemo(
    () =>
      (queue.value?.findings ?? []).map((one) =>
        unsaved.has(one.id) ? { ...one, reason: undefined, ...unsaved.get(one.id) } : one,
      ),
    [queue.value, unsaved],
  );
  const decided = findings.length - findings.filter(isUndecided).length;
  return (
    <Section title="Findings">
      <Loaded from={queue}>
        {({ maxReason }) => (
          <>
            <div class="row bar">
              <b role="status">
                {figure(decided)} of {figure(findings.length)} decided
              </b>
              <progress
                class="grow"
                aria-label="Findings decided"
                max={findings.length || 1}
                value={findings.length ? decided : 1}
              />
              {!isComplete && (
                <button
                  type="button"
                  class="primary"
                  disabled={decided < findings.length || save.isBusy || complete.isBusy}
                  onClick={() => complete.run()}
                >
                  Complete review
                </button>
              )}
            </div>
            <Failure of={save} />
            <Failure of={complete} />
            {findings.length === 0 ? (
              <Empty
                text={
                  wereAnyFound
                    ? 'The code of every finding has changed since. Review it again.'
                    : 'The model found nothing in what it reviewed.'
                }
              />
            ) : (
              <>
                <Deck {...{ param, findings, maxReason }} decide={save.run} />
                <ul class="row bare keys" aria-label="Keys">
                  {Object.entries(KEYS).map(([keys, effect]) => (
                    <li key={keys}>
                      {keys.split(' ').map((key) => (
                        <kbd key={key}>{key}</kbd>
                      ))}{' '}
                      {effect}
                    </li>
                  ))}
                </ul>
              </>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
