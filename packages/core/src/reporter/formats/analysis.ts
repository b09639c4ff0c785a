// What `analyze` says of browser tests, to a program and to a person.
import { oneLine, plural } from '@sentiness/kit';
import {
  describeEvent,
  driftingIn,
  flakyIn,
  RUN_CLASSES,
  type TelemetryRun,
  totalsOf,
} from '@sentiness/kit/telemetry';

/** A run, and what a model said of it if one was asked. */
export type AnalyzedRun = TelemetryRun & {
  readonly explanation?: string;
  readonly isSettledByModel?: boolean;
};

export type Analysis = {
  /** In the order in which they ran. */
  readonly runs: readonly AnalyzedRun[];
  /** Why `--explain` gave nothing. */
  readonly explanationError?: { readonly code: string; readonly message: string } | undefined;
};

const MAX_LISTED = 50;

export function gravestFirst<Run extends TelemetryRun>(runs: readonly Run[]): readonly Run[] {
  const rank = ({ verdict }: Run): number => RUN_CLASSES.indexOf(verdict.class);
  return runs.toSorted((a, b) => rank(a) - rank(b));
}

export function describeDrift({ missed, foundBy }: TelemetryRun['fallbacks'][number]): string {
  return `${missed.join(' and ') || 'A better candidate'} missed, and ${foundBy} found it`;
}

export function analysisJson({ runs, explanationError }: Analysis): object {
  return {
    schemaVersion: '1.0',
    totals: totalsOf(runs),
    runs: runs.map(({ file, name, verdict, eventCount, isCut, explanation, isSettledByModel }) => ({
      ...{ file, name, class: verdict.class, reason: verdict.reason },
      decidedBy: isSettledByModel ? 'model' : 'rules',
      events: verdict.events.map((event) => ({
        sequence: event.sequence,
        type: event.type,
        description: describeEvent(event),
      })),
      ...{ eventCount, isCut, explanation },
    })),
    flaky: flakyIn(runs),
    drifting: driftingIn(runs),
    explanationError,
  };
}

function section(title: string, blocks: readonly (readonly string[])[]): readonly string[] {
  const rest = blocks.length - MAX_LISTED;
  const more = rest > 0 ? [`… and ${rest} more, which --format=json lists`] : [];
  return blocks.length === 0
    ? []
    : [title, ...[...blocks.slice(0, MAX_LISTED).flat(), ...more].map((line) => `  ${line}`), ''];
}

function linesOfRun({
  name,
  file,
  verdict,
  isCut,
  explanation,
  isSettledByModel,
}: AnalyzedRun): readonly string[] {
  return [
    `${verdict.class}${isSettledByModel ? ' (by a model)' : ''}  ${name}  ${file}`,
    `  ${verdict.reason}${isCut ? ' Its last line was cut short.' : ''}`,
    ...verdict.events.map((event) => `  · ${describeEvent(event)}`),
    ...(explanation === undefined ? [] : [`  A model says: ${oneLine(explanation)}`]),
  ];
}

export function analysisLines({ runs }: Analysis): readonly string[] {
  const totals = Object.entries(totalsOf(runs)).filter(([, count]) => count > 0);
  const notable = gravestFirst(runs).filter(({ verdict }) => verdict.class !== 'healthy');
  return [
    ...section('Runs', notable.map(linesOfRun)),
    ...section(
      'Flaky',
      flakyIn(runs).map((one) => [`${one.name}: ${one.flaked} of ${plural(one.runs, 'run')}`]),
    ),
    ...section(
      'Drifting',
      driftingIn(runs).map((one) => [
        `${one.logicalName}, in ${plural(one.runs, 'run')}: ${describeDrift(one)}`,
      ]),
    ),
    `${plural(runs.length, 'run')}: ${totals.map(([name, count]) => `${count} ${name}`).join(', ')}`,
  ];
}
