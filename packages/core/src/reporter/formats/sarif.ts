// https://docs.oasis-open.org/sarif/sarif/v2.1.0/

import { groupBy, plainText, shorten } from '@sentiness/kit';
import type { Log, Message, Notification, Region, ReportingDescriptor, Result } from 'sarif';
import type { Report } from '../../model/report.js';
import { exitCodeFor } from '../../model/verdict.js';
import { toJson } from '../cut/fit-report.js';
import { type Annotation, annotationsOf } from './annotations.js';

// GitHub refuses a log that goes beyond these.
const MAX_RESULTS = 25_000;
const MAX_DESCRIPTION = 1000;

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

/** In a message, `{0}` is a placeholder and `[text](target)` is a link. */
function messageOf(text: string): Message {
  return { text: plainText(text).replace(/[{}]/g, '$&$&').replaceAll('](', '] (') };
}

function uriOf(path: string): string {
  // The round trip replaces half a surrogate pair, which cannot be encoded.
  return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}

/** GitHub shows no alert without a line. */
function regionOf({ startLine, startColumn, endLine, endColumn }: Annotation['location']): Region {
  if (!startLine) return { startLine: 1 };
  return {
    startLine,
    ...(startColumn && { startColumn }),
    ...(endLine && endLine >= startLine && { endLine, ...(endColumn && { endColumn }) }),
  };
}

function resultFor({ rule, severity, message, path, location, fingerprint }: Annotation): Result {
  const artifactLocation = { uri: uriOf(path), uriBaseId: '%SRCROOT%' };
  return {
    ruleId: rule,
    level: LEVELS[severity],
    message: messageOf(message),
    locations: [{ physicalLocation: { artifactLocation, region: regionOf(location) } }],
    partialFingerprints: { 'sentiness/v1': fingerprint },
  };
}

function ruleFor(id: string, annotations: readonly Annotation[]): ReportingDescriptor {
  const { text = id } = messageOf(shorten(id, MAX_DESCRIPTION / 2));
  const helpUrl = annotations.find((annotation) => annotation.helpUrl)?.helpUrl;
  return {
    id,
    shortDescription: { text },
    fullDescription: { text },
    help: { text: 'Run `sentiness check --diff` to see this finding with its code.' },
    ...(helpUrl && { helpUri: strictUri(helpUrl) }),
  };
}

/** A URL may hold characters that a URI may not. */
function strictUri(url: string): string {
  const { origin, pathname, search, hash } = new URL(url);
  const strict = (part: string): string =>
    part.replace(/[^\w\-.~!$&'()*+,;=:@/?%]|%(?![0-9a-f]{2})/gi, encodeURIComponent);
  return `${origin}${strict(pathname + search)}${hash && `#${strict(hash.slice(1))}`}`;
}

function notificationFor({ rule, severity, message }: Annotation): Notification {
  return { descriptor: { id: rule }, level: LEVELS[severity], message: messageOf(message) };
}

/** A check that could not judge is a result too, since few viewers show notifications. */
export function renderSarif(report: Report): string {
  const { summary, sentinessVersion, startedAt, completedAt } = report;
  const { failures, findings, remarks } = annotationsOf(
    report,
    MAX_RESULTS - summary.checksErrored,
  );
  const results = [...failures, ...findings];
  const rules = [...groupBy(results, ({ rule }) => rule)].map(([id, all]) => ruleFor(id, all));
  const invocation = {
    executionSuccessful: summary.verdict !== 'error',
    exitCode: exitCodeFor(report),
    startTimeUtc: startedAt,
    endTimeUtc: completedAt,
    toolExecutionNotifications: [...failures, ...remarks].map(notificationFor),
  };
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Sentiness', version: sentinessVersion, rules } },
        columnKind: 'utf16CodeUnits',
        invocations: [invocation],
        results: results.map(resultFor),
      },
    ],
  };
  return toJson(log);
}
