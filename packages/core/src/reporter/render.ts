import { forLogs } from '@sentiness/kit';
import type { Report } from '../model/report.js';
import { fitReport, toJson } from './cut/fit-report.js';
import type { PageOptions } from './html/page.js';

/** A pure function of the uncut report. */
type Renderer = (report: Report, options: PageOptions) => string;

export const FORMATS = [
  'json',
  'text',
  'agent',
  'github',
  'gitlab',
  'sarif',
  'junit',
  'markdown',
  'html',
] as const;

export type Format = (typeof FORMATS)[number];

/** Each format's code loads only when it is asked for. */
const RENDERERS: Readonly<Record<Format, () => Promise<Renderer>>> = {
  json: async () => (report, options) => toJson(fitReport(report, options)),
  text: async () => (await import('./formats/text.js')).renderText,
  agent: async () => (await import('./formats/agent.js')).renderAgent,
  github: async () => (await import('./formats/github.js')).renderGitHub,
  gitlab: async () => (await import('./formats/gitlab.js')).renderGitLab,
  sarif: async () => (await import('./formats/sarif.js')).renderSarif,
  junit: async () => (await import('./formats/junit.js')).renderJunit,
  markdown: async () => (await import('./formats/markdown.js')).renderMarkdown,
  html: async () => (await import('./html/page.js')).renderPage,
};

/** Whether the format is made for a file, so that nobody wants a copy on the screen. */
export function isDocument(format: string): boolean {
  return ['gitlab', 'sarif', 'junit', 'markdown', 'html'].includes(format);
}

/** Whether `report` pages the format without being asked. */
export function isPaged(format: Format): boolean {
  return format === 'json' || format === 'text';
}

export async function render(
  format: Format,
  report: Report,
  options: PageOptions,
): Promise<string> {
  const text = (await RENDERERS[format]())(report, options);
  // The other formats have escapes of their own, which lose nothing.
  return ['text', 'agent', 'markdown'].includes(format) ? forLogs(text) : text;
}
