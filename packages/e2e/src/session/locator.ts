// What a test is looking for: one name, and several ways to find it.
import { fileURLToPath } from 'node:url';

/** One way to find an element. Text is matched whole, white space aside. */
export type LocatorStrategy = {
  /** One of `RANKS`, or a kind that only some other driver knows. */
  readonly kind: keyof typeof RANKS | (string & {});
  /** The role, the text, the id or the selector. */
  readonly value: string;
  /** With `role`, the accessible name. */
  readonly name?: string;
};

/** `hidden` also holds for an element that is not there. */
export type ElementState = 'attached' | 'detached' | 'visible' | 'hidden' | 'enabled';

export type SourcePlace = { readonly file: string; readonly line: number; readonly column: number };

/** A description, and never a live element. */
export type Locator = {
  /** What reports know it by, whichever candidate finds it. */
  readonly logicalName: string;
  /** They are tried in this order, so the most durable comes first. */
  readonly candidates: readonly [LocatorStrategy, ...LocatorStrategy[]];
  readonly within?: Locator | undefined;
  readonly definedAt?: SourcePlace | undefined;
};

/** The lower, the less a change of markup can break it. */
const RANKS = {
  role: 0,
  label: 1,
  text: 2,
  placeholder: 3,
  altText: 3,
  title: 3,
  testid: 4,
  relative: 5,
  css: 6,
  xpath: 6,
} as const;

export function rankOf({ kind }: LocatorStrategy): number {
  return Object.entries(RANKS).find(([known]) => known === kind)?.[1] ?? RANKS.css;
}

export function describeStrategy({ kind, value, name }: LocatorStrategy): string {
  return name === undefined ? `${kind} "${value}"` : `${kind} ${value} "${name}"`;
}

/** From the text of a stack, since that is where test runners apply their source maps. */
function callerOf(callee: CallableFunction): SourcePlace | undefined {
  const trace = new Error();
  Error.captureStackTrace(trace, callee);
  const frame = /^\s+at (?:[^(\n]* \()?(.+):(\d+):(\d+)\)?$/m.exec(trace.stack ?? '');
  const [, place, line, column] = frame ?? [];
  if (place === undefined) return undefined;
  const file = place.startsWith('file:') ? fileURLToPath(place) : place;
  return { file, line: Number(line), column: Number(column) };
}

/** Notes where it is called, so that a report can point at the candidate to fix. */
export function locator(
  logicalName: string,
  candidates: Locator['candidates'],
  { within }: Pick<Locator, 'within'> = {},
): Locator {
  return { logicalName, candidates, within, definedAt: callerOf(locator) };
}
