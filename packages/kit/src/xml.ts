import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { CheckFailure, excerpt } from './errors.js';
import { allowedInXml } from './text.js';

export type { XmlElement };

// Tools copy control characters from a message, as they are or as references. XML forbids both.
const FORBIDDEN_REFERENCE = /&#(?:x0*(?:[0-8bcef]|1[\da-f])|0*(?:[0-8]|1[124-9]|2\d|3[01]));/gi;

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
