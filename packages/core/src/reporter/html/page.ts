import { createHash } from 'node:crypto';
import { win32 } from 'node:path';
import type { Report } from '../../model/report.js';
import type { RenderOptions } from '../cut/fit-report.js';
import { headline, shortRef } from '../formats/wording.js';
import type { PageExtras } from '../store/page-extras.js';
import checksStyles from './browser/checks.css?raw';
import script from './browser/filters.js?raw';
import findingsStyles from './browser/findings.css?raw';
import overviewStyles from './browser/overview.css?raw';
import pageStyles from './browser/page.css?raw';
import plotsStyles from './browser/plots.css?raw';
import { checksSection } from './checks.js';
import { findingsSection } from './findings.js';
import { type Content, html, Markup, moment } from './markup.js';
import {
  evidenceSection,
  flakesSection,
  notices,
  verdictBanner,
  waiversSection,
} from './overview.js';
import { plotsSection } from './plots.js';

export type PageOptions = RenderOptions & {
  /** What the page shows beyond the report. */
  readonly extras?: PageExtras | undefined;
};

type SectionOptions = Partial<PageOptions> & { readonly offersAccept?: boolean };

const STYLES = [pageStyles, overviewStyles, checksStyles, findingsStyles, plotsStyles].join('');

/** A browser hashes the text after it has turned CRLF into LF. */
function sourceHash(source: string): string {
  return `'sha256-${createHash('sha256').update(source.replaceAll('\r\n', '\n')).digest('base64')}'`;
}

/** The browser itself then refuses every request, and any script or style but ours. */
function securityPolicy(): string {
  const inline = `style-src ${sourceHash(STYLES)}; script-src ${sourceHash(script)}`;
  return `default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; ${inline}`;
}

/** All that is said of a run, here and in `sentiness ui`. */
export function reportSections(report: Report, options: SectionOptions): Content {
  const { extras, isCompact = false, isUncut = false, offersAccept = false } = options;
  const screenshots = extras?.screenshots ?? new Map();
  return [
    verdictBanner(report),
    notices(report),
    waiversSection(report),
    checksSection(report, isCompact),
    findingsSection(report, { screenshots, offersAccept }, isUncut),
    flakesSection(extras?.flakes ?? []),
    plotsSection(report, extras?.earlierRuns ?? []),
    evidenceSection(report),
  ];
}

/** One file that makes no request. */
export function renderDocument(title: string, header: Content, body: Content): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Sentiness</title>
<link rel="icon" href="data:,">
<style>${new Markup(STYLES)}</style>
</head>
<body>
<header><b>Sentiness</b> ${header}</header>
<main>${body}</main>
<script type="module">${new Markup(script)}</script>
</body>
</html>
`.source;
}

export function renderPage(report: Report, options: PageOptions): string {
  const { cwd, headRef } = report.context;
  // It takes either kind of slash, and the run may come from another system.
  const project = win32.basename(cwd);
  const header = html`<span>${project}</span> ${headRef && html`<code>${shortRef(headRef)}</code>`}
<time datetime="${report.startedAt}">${moment(report.startedAt)}</time>`;
  return renderDocument(
    `${headline(report).title} · ${project}`,
    header,
    reportSections(report, options),
  );
}
