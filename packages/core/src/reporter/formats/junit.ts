// JUnit XML has no specification. This is the shape that test runners write.

import { allowedInXml, groupBy, oneLine, plainText, plural } from '@sentiness/kit';
import type { CheckReport, Report } from '../../model/report.js';
import { placeOf } from '../../model/verdict.js';
import { type Annotation, annotationsOf } from './annotations.js';
import { checksNotRun, describeResult, describeScope, headline } from './wording.js';

type Case = {
  readonly name: string;
  /** The element that holds its text. With `system-out`, the case passes. */
  readonly result: 'failure' | 'error' | 'skipped' | 'system-out';
  readonly text: string;
  readonly about?: Annotation;
};

type Suite = {
  readonly name: string;
  readonly durationMs: number;
  readonly cases: readonly Case[];
};

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Line breaks and `#` are escaped too, so that nothing can pass for a command in a CI log. */
function escaped(text: string): string {
  return plainText(allowedInXml(text)).replace(/[&<>"#\n\t]/g, (one) => `&#${one.charCodeAt(0)};`);
}

/** `content` is one line of escaped text, or the lines of other elements. */
function element(name: string, attributes: Attributes, content: string | string[]): string[] {
  const given = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${escaped(String(value))}"`,
  );
  const [start, end] = [`<${name}${given.join('')}>`, `</${name}>`];
  if (typeof content === 'string') return [start + content + end];
  return [start, ...content.map((line) => `  ${line}`), end];
}

/** Viewers show only one of the cases that share a name. */
function findingCases(findings: readonly Annotation[]): Case[] {
  const nameOf = ({ rule, path, location }: Annotation): string =>
    oneLine(`${placeOf({ ...location, file: path })} ${rule}`);
  return [...groupBy(findings, nameOf)].flatMap(([name, alike]) =>
    alike.map((about, index): Case => {
      const { severity, message } = about;
      const isBlocking = severity === 'error';
      return {
        name: index === 0 ? name : `${name} (${index + 1})`,
        result: isBlocking ? 'failure' : 'system-out',
        text: isBlocking ? message : `${severity}: ${message}`,
        about,
      };
    }),
  );
}

/** What is left to say of a check beside its listed findings. */
function ownCases(report: Report, check: CheckReport, failures: number): Case[] {
  const { id: name, status, totals, errorMessage = '' } = check;
  if (status === 'error') {
    return [{ name, result: 'error', text: `${name} could not judge: ${errorMessage}` }];
  }
  const unlisted =
    totals.error + (report.summary.warningsAreErrors ? totals.warning : 0) - failures;
  if (unlisted > 0) {
    const text = `${plural(unlisted, 'finding that blocks is', 'findings that block are')} not listed here.`;
    return [{ name, result: 'failure', text }];
  }
  if (failures > 0) return [];
  const result = status === 'skipped' ? 'skipped' : 'system-out';
  return [{ name, result, text: describeResult(check) }];
}

function checkSuite(report: Report, check: CheckReport): Suite {
  const listed = findingCases(annotationsOf({ ...report, checks: [check] }, Infinity).findings);
  const failures = listed.filter(({ result }) => result === 'failure').length;
  const cases = [...ownCases(report, check, failures), ...listed];
  return { name: check.id, durationMs: check.durationMs, cases };
}

/** Always there, since some viewers refuse a file with no case. */
function summarySuite(report: Report): Suite {
  const { title, detail } = headline(report);
  const lines = [
    `${title}: ${detail} (${describeScope(report)})`,
    ...annotationsOf(report, Infinity).remarks.map(({ message }) => message),
    ...report.notes.map((note) => `Note: ${note}`),
  ];
  const result = report.summary.verdict === 'skipped' ? 'skipped' : 'system-out';
  const cases = [{ name: 'notes', result, text: lines.join('\n') } as const];
  return { name: 'sentiness', durationMs: 0, cases };
}

function figuresOf({ name, durationMs, cases }: Suite): Attributes {
  const count = (wanted: Case['result']): number =>
    cases.filter(({ result }) => result === wanted).length;
  return {
    name,
    tests: cases.length,
    failures: count('failure'),
    errors: count('error'),
    skipped: count('skipped'),
    time: (durationMs / 1000).toFixed(3),
  };
}

function caseElement({ name, result, text, about }: Case, suite: Suite): string[] {
  const place = { file: about?.path, line: about?.location.startLine };
  const why = result === 'system-out' ? {} : { message: text.split('\n')[0], type: about?.rule };
  const attributes = { name, classname: suite.name, ...place, time: 0 };
  return element('testcase', attributes, element(result, why, escaped(text)));
}

/** A suite for each check, with a case for each finding. Only what blocks fails. */
export function renderJunit(report: Report): string {
  const notRun = checksNotRun(report).map(
    ({ id: name, why: text }): Suite => ({
      name,
      durationMs: 0,
      cases: [{ name, result: 'skipped', text }],
    }),
  );
  const checks = report.checks.map((check) => checkSuite(report, check));
  const suites = [...checks, ...notRun, summarySuite(report)];
  const cases = suites.flatMap((suite) => suite.cases);
  // Ant's form, with neither a fraction nor a zone.
  const timestamp = report.startedAt.slice(0, 19);
  const lines = element(
    'testsuites',
    figuresOf({ name: 'Sentiness', durationMs: report.durationMs, cases }),
    suites.flatMap((suite) =>
      element(
        'testsuite',
        { ...figuresOf(suite), timestamp },
        suite.cases.flatMap((one) => caseElement(one, suite)),
      ),
    ),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
}
