import { posix } from 'node:path';
import type { Severity } from '@sentiness/check-sdk';
import { oneLine, plainText, sha256 } from '@sentiness/kit';
import type { Report, ReportFinding } from '../../model/report.js';
import { blocksUnder, describeAdvice, findingsOf } from '../../model/verdict.js';
import {
  checksNotRun,
  describeCuts,
  describeRest,
  describeResult,
  describeUnexamined,
  describeWaiver,
} from './wording.js';

/** Something that a CI service pins to a file. */
export type Annotation = {
  /** `<check>:<rule>`. */
  readonly rule: string;
  /** A warning that blocks counts as an error. */
  readonly severity: Severity;
  readonly message: string;
  /** From the top of the repository. */
  readonly path: string;
  readonly location: Omit<ReportFinding['location'], 'file'>;
  readonly fingerprint: string;
  readonly helpUrl?: string | undefined;
};

export type Annotations = {
  /** The checks that could not judge. */
  readonly failures: readonly Annotation[];
  readonly findings: readonly Annotation[];
  /** What was not judged, or was waived. */
  readonly remarks: readonly Annotation[];
};

/** A file outside the repository cannot be shown, so its findings go to the config. */
function repositoryPath({ context }: Report, file: string | undefined): string {
  const { projectFolder, configFile } = context;
  const path = file && !/^(\/|[a-z]:\/)/i.test(file) ? posix.join(projectFolder, file) : '..';
  const isInside = !/^\.\.?(\/|$)/.test(path);
  return isInside ? path : posix.join(projectFolder, configFile ?? 'package.json');
}

function pinned(
  report: Report,
  location: ReportFinding['location'],
): Pick<Annotation, 'path' | 'location'> {
  const path = repositoryPath(report, location.file);
  const isInPlace = path === posix.join(report.context.projectFolder, location.file);
  return { path, location: isInPlace ? location : {} };
}

function aboutFinding(report: Report, finding: ReportFinding): Annotation {
  const { checkId, ruleId, message, location, fingerprint, references } = finding;
  const place = pinned(report, location);
  const isInPlace = place.location === location;
  const lines = [isInPlace ? message : `${location.file}: ${message}`, describeAdvice(finding)];
  return {
    rule: oneLine(`${checkId}:${ruleId}`),
    severity: blocksUnder(report.summary)(finding) ? 'error' : finding.severity,
    message: plainText(lines.filter(Boolean).join('\n')).trim() || oneLine(`Breaks ${ruleId}.`),
    ...place,
    fingerprint,
    helpUrl: references?.find((url) => url.startsWith('https://') && URL.canParse(url)),
  };
}

/** Everything that a CI format must show, with at most `maxFindings` findings, the gravest first. */
export function annotationsOf(report: Report, maxFindings: number): Annotations {
  const aboutRun = (severity: Severity, rule: string, message: string): Annotation => ({
    rule: oneLine(rule),
    severity,
    message: plainText(message),
    path: repositoryPath(report, undefined),
    location: {},
    fingerprint: sha256(severity === 'error' ? rule : `${rule}\0${message}`),
  });
  const { checks, waivers, stale } = report;
  const findings = findingsOf(checks).slice(0, maxFindings);
  const notRun = [
    ...checks.flatMap((one) =>
      one.status === 'skipped' ? `${one.id} (${describeResult(one)})` : [],
    ),
    ...checksNotRun(report).map(({ id, why }) => `${id} (${why})`),
  ];
  const remarks = {
    stale: stale ? ['The code has changed since this run.'] : [],
    'not-run': notRun.length > 0 ? [`Not run: ${notRun.join(', ')}`] : [],
    'not-examined': describeUnexamined(report),
    'not-listed': [...describeRest(report, findings.length), ...describeCuts(report)],
  };
  return {
    failures: checks
      .filter(({ status }) => status === 'error')
      .map(({ id, errorMessage = '' }) =>
        aboutRun('error', `${id}:could-not-judge`, `${id} could not judge: ${errorMessage}`),
      ),
    findings: findings.map((finding) => aboutFinding(report, finding)),
    remarks: [
      ...Object.entries(remarks).flatMap(([kind, messages]) =>
        messages.map((message) => aboutRun('info', `sentiness:${kind}`, message)),
      ),
      ...waivers.map((waiver) => ({
        ...aboutRun('info', 'sentiness:waived', `Waived: ${describeWaiver(waiver)}`),
        ...(waiver.kind === 'finding' && pinned(report, waiver.location)),
      })),
    ],
  };
}
