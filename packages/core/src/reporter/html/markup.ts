import { plainText } from '@sentiness/kit';

/** HTML that is safe to embed. Any other value is escaped on its way in. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === undefined || content === null || content === false) return '';
  if (typeof content === 'object') return content.map(sourceOf).join('');
  // A line break is escaped so that, in a CI log, no line can start with other people's text.
  return plainText(String(content)).replace(
    /[&<>"'#\n]|(?<=:):/g,
    (one) => `&#${one.charCodeAt(0)};`,
  );
}

export function html(strings: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(strings.map((string, index) => string + sourceOf(contents[index])).join(''));
}

export function section(id: string, title: string, body: Content): Markup {
  return html`<section aria-labelledby="${id}"><h2 id="${id}">${title}</h2>${body}</section>`;
}

export function figure(number: number): string {
  return number.toLocaleString('en-US', { maximumFractionDigits: 2 });
}

/** In UTC, so that the page is the same wherever it is made. */
export function moment(isoTime: string): string {
  return `${isoTime.slice(0, 10)} ${isoTime.slice(11, 16)} UTC`;
}

/** Backticks set off the commands in our own notes. */
export function withCode(text: string): Content {
  return text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}
