import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { CheckFailure, excerpt } from './errors.js';

export type { XmlElement };

// XML forbids these, yet tools copy them from a message, as they are or as references.
const FORBIDDEN = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
const FORBIDDEN_REFERENCE = /&#(?:x0*(?:[0-8bcef]|1[\da-f])|0*(?:[0-8]|1[124-9]|2\d|3[01]));/gi;
const COLOUR_WITHOUT_ESCAPE = /\uFFFD\[[\d;]*m/g;

/** Text without what XML cannot hold: colours go, and each other such character is replaced. */
function allowedInXml(text: string): string {
  return text.replace(FORBIDDEN, '\uFFFD').replace(COLOUR_WITHOUT_ESCAPE, '');
}

export function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

/** A kind of document: what people call it, and the names that its root may have. */
type Dialect = { readonly name: string; readonly roots: readonly string[] };

/** The root of a tool's XML report. `source` names it in the error: "The output of ktlint". */
export function readXml(text: string, source: string, { name, roots }: Dialect): XmlElement {
  const unreadable = (options?: ErrorOptions): CheckFailure => {
    const reads = text.trim() === '' ? 'It is empty.' : `It reads: ${excerpt(text, 300)}`;
    return new CheckFailure(`${source} is not ${name} XML. ${reads}`, options);
  };
  try {
    const { root } = parseXml(allowedInXml(text.replace(FORBIDDEN_REFERENCE, '\uFFFD')).trim());
    if (root && roots.includes(root.name)) return root;
  } catch (cause) {
    throw cause instanceof XmlError ? unreadable({ cause }) : cause;
  }
  throw unreadable();
}
