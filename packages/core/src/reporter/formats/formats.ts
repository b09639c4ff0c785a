import { type FitOptions, fitReport, toJson } from '../fit-report.js';
import type { Report } from '../schema.js';

export type RenderOptions = FitOptions & {
  /** True when a person is reading on a terminal. */
  readonly isTerminal: boolean;
  readonly hasColor: boolean;
};

/** A pure function of the uncut report. */
export type Renderer = (report: Report, options: RenderOptions) => string;

/** Each format's code loads only when it is asked for. */
const RENDERERS = {
  json: async (): Promise<Renderer> => (report, options) => toJson(fitReport(report, options)),
  text: async (): Promise<Renderer> => (await import('./text.js')).renderText,
} as const;

export type Format = keyof typeof RENDERERS;

export const FORMATS: readonly Format[] = ['json', 'text'];

export async function render(
  format: Format,
  report: Report,
  options: RenderOptions,
): Promise<string> {
  return (await RENDERERS[format]())(report, options);
}
