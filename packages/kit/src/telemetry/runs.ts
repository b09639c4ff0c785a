// A file of telemetry as one run, and what many runs say together.
import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compareText, groupBy, remember } from '../collections.js';
import { Classifier, isDrift, RUN_CLASSES, type RunClass, type Verdict } from './classify.js';
import { missedBefore, nameOfCandidate, safeWords, winnerOf } from './describe.js';
import { type EventOf, readEvents, type TelemetryEvent } from './events.js';

/** A locator that one of its later candidates had to find. */
export type Fallback = {
  readonly logicalName: string;
  readonly missed: readonly string[];
  readonly foundBy: string;
  /** False if what missed was no more durable than what matched. */
  readonly isDrift: boolean;
  readonly definedAt: EventOf<'locator.resolved'>['definedAt'];
};

export type TelemetryRun = {
  /** As it was named to the reader. */
  readonly file: string;
  /** The test's, or else its flow's. */
  readonly name: string;
  readonly startedAt: number | undefined;
  readonly verdict: Verdict;
  readonly fallbacks: readonly Fallback[];
  readonly eventCount: number;
  /** The first events. */
  readonly timeline: readonly TelemetryEvent[];
  readonly isCut: boolean;
};

export type Flaky = { readonly name: string; readonly flaked: number; readonly runs: number };
export type Drifting = Fallback & { readonly runs: number };

const MAX_TIMELINE = 500;

/** The file itself, or those in the folder and below it. Links to folders are not followed. */
export function telemetryFilesIn(path: string): readonly string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path, { withFileTypes: true })
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap((entry) => {
      const isSearched = entry.isDirectory() && !/^(node_modules|\.git)$/.test(entry.name);
      return isSearched || (!entry.isDirectory() && entry.name.endsWith('.jsonl'))
        ? telemetryFilesIn(join(path, entry.name))
        : [];
    });
}

function fallbackOf({ logicalName, candidates, definedAt }: EventOf<'locator.resolved'>): Fallback {
  return {
    logicalName: safeWords(logicalName),
    missed: missedBefore(candidates).map(nameOfCandidate),
    foundBy: nameOfCandidate(winnerOf(candidates)),
    isDrift: isDrift(candidates),
    definedAt,
  };
}

export async function readRun(path: string, file: string): Promise<TelemetryRun> {
  const classifier = new Classifier();
  const fallbacks = new Map<string, Fallback>();
  const timeline: TelemetryEvent[] = [];
  let [name, eventCount] = [basename(path, '.jsonl'), 0];
  const isCut = await readEvents(path, file, (event) => {
    classifier.add(event);
    eventCount += 1;
    if (timeline.length < MAX_TIMELINE) timeline.push(event);
    if (event.type === 'flow.finished') name = event.flowName ?? name;
    if (
      event.type === 'locator.resolved' &&
      (missedBefore(event.candidates).length > 0 || isDrift(event.candidates))
    )
      remember(fallbacks, event.logicalName, () => fallbackOf(event));
  });
  const { verdict } = classifier;
  return {
    file,
    name: safeWords(name),
    startedAt: timeline[0]?.startWallClockMs,
    verdict,
    fallbacks: [...fallbacks.values()],
    eventCount,
    timeline,
    isCut,
  };
}

export function totalsOf(runs: readonly TelemetryRun[]): Readonly<Record<string, number>> {
  const count = (wanted: RunClass): number =>
    runs.filter(({ verdict }) => verdict.class === wanted).length;
  return Object.fromEntries(RUN_CLASSES.map((one) => [one, count(one)]));
}

/** The tests that the infrastructure failed, or that passed on a retry. The most often first. */
export function flakyIn(runs: readonly TelemetryRun[]): readonly Flaky[] {
  const hasFlaked = ({ verdict }: TelemetryRun): boolean =>
    verdict.class === 'infra-flake' || verdict.events.some(({ type }) => type === 'retry');
  return [...groupBy(runs, ({ name }) => name)]
    .map(([name, all]) => ({ name, flaked: all.filter(hasFlaked).length, runs: all.length }))
    .filter(({ flaked }) => flaked > 0)
    .sort((a, b) => b.flaked - a.flaked);
}

/** Each locator that needed a fallback, as the run in which most candidates missed saw it. The most often first. */
export function driftingIn(runs: readonly TelemetryRun[]): readonly Drifting[] {
  const keyOf = ({ logicalName, definedAt }: Fallback): string =>
    `${logicalName}\0${definedAt?.file}`;
  return [
    ...groupBy(
      runs.flatMap(({ fallbacks }) => fallbacks),
      keyOf,
    ).values(),
  ]
    .flatMap((all) =>
      all
        .toSorted((a, b) => a.missed.length - b.missed.length)
        .slice(-1)
        .map((worst) => ({ ...worst, runs: all.length })),
    )
    .sort((a, b) => b.runs - a.runs);
}
