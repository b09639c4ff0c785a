import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Problem, problemOf } from './api.js';

export type Loading<Value> = {
  /** It stays while it is loaded again, and if that fails. */
  readonly value: Value | undefined;
  readonly problem: Problem | undefined;
  /** Resolves once an answer has come that was asked for after this call. */
  reload(): Promise<void>;
};

export type Action<Args extends readonly unknown[]> = {
  readonly isBusy: boolean;
  readonly problem: Problem | undefined;
  /** Resolves to whether it went well. */
  run(...args: Args): Promise<boolean>;
};

type Outcome<Value> = Partial<Pick<Loading<Value>, 'value' | 'problem'>> & { readonly key: string };

function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Loads anew for each `key`, and whenever the window is returned to, as a terminal may have changed things. */
export function useLoading<Value>(
  key: string,
  load: (options: { readonly init: RequestInit }) => Promise<Value>,
): Loading<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({ key });
  const latest = useLatest(load);
  const loader = useMemo(() => {
    const stop = new AbortController();
    const once = async (): Promise<void> => {
      try {
        const value = await latest.current({ init: { signal: stop.signal } });
        if (!stop.signal.aborted) setOutcome({ key, value });
      } catch (thrown) {
        const problem = problemOf(thrown);
        if (!stop.signal.aborted)
          setOutcome((last) => ({ ...(last.key === key && last), key, problem }));
      }
    };
    // One request at a time, and one more for all who asked meanwhile.
    let running = Promise.resolve();
    let next: Promise<void> | undefined;
    const reload = (): Promise<void> => {
      next ??= running.then(() => {
        next = undefined;
        running = once();
        return running;
      });
      return next;
    };
    return { stop, reload };
  }, [key]);
  useLayoutEffect(() => {
    void loader.reload();
    window.addEventListener('focus', loader.reload, { signal: loader.stop.signal });
    return () => loader.stop.abort();
  }, [loader]);
  const { value, problem } = outcome.key === key ? outcome : {};
  return { value, problem, reload: loader.reload };
}

export function useAction<Args extends readonly unknown[]>(
  act: (...args: Args) => Promise<unknown>,
): Action<Args> {
  const [busy, setBusy] = useState(0);
  const [problem, setProblem] = useState<Problem>();
  const run = async (...args: Args): Promise<boolean> => {
    setBusy((count) => count + 1);
    setProblem(undefined);
    try {
      await act(...args);
      return true;
    } catch (thrown) {
      setProblem(problemOf(thrown));
      return false;
    } finally {
      setBusy((count) => count - 1);
    }
  };
  return { isBusy: busy > 0, problem, run };
}

export function useEvery(milliseconds: number, tick: () => unknown): void {
  const latest = useLatest(tick);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || latest.current(), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}

/** Calls `react` whenever `value` has become another. */
export function useChange(value: unknown, react: () => unknown): void {
  const last = useRef(value);
  useEffect(() => {
    if (last.current !== value) react();
    last.current = value;
  });
}

/** `value`, once it has stayed the same for a moment. */
export function useSettled(value: string): string {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), 200);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Sentiness`;
  }, [title]);
}
