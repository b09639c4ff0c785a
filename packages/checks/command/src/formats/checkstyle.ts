import { resolve } from 'node:path';
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { CheckFailure } from '@sentiness/check-sdk';
import { excerpt, parseValue } from '@sentiness/kit';
import * as z from 'zod/mini';
import { position, type Report, type Run } from './format.js';

const fileSchema = z.object({ name: z.string() });

const errorSchema = z.object({
  message: z.string(),
  source: z.optional(z.string()),
  line: z.optional(z.string()),
  column: z.optional(z.string()),
  // A level of the tool's own, such as `fatal`, blocks.
  severity: z.catch(z.enum(['error', 'warning', 'info', 'ignore']), 'error'),
});

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

function parseRoot(text: string, source: string): XmlElement {
  const reads = text.trim() === '' ? 'It is empty.' : `It reads: ${excerpt(text, 300)}`;
  const unreadable = `${source} is not Checkstyle XML. ${reads}`;
  try {
    const { root } = parseXml(text.trim());
    if (root?.name === 'checkstyle') return root;
  } catch (cause) {
    throw cause instanceof XmlError ? new CheckFailure(unreadable, { cause }) : cause;
  }
  throw new CheckFailure(unreadable);
}

function refuseCrash(element: XmlElement, tool: string): void {
  if (element.name !== 'exception') return;
  throw new CheckFailure(`${tool} crashed on part of the code: ${excerpt(element.text, 500)}`);
}

export async function readCheckstyle({ name, folder, stdout }: Run): Promise<Report[]> {
  const source = `The output of ${name}`;
  const reports: Report[] = [];
  for (const fileElement of childrenOf(parseRoot(stdout, source))) {
    refuseCrash(fileElement, name);
    const file = resolve(
      folder,
      (await parseValue(fileSchema, fileElement.attributes, source)).name,
    );
    for (const element of childrenOf(fileElement)) {
      refuseCrash(element, name);
      const error = await parseValue(errorSchema, element.attributes, source);
      if (error.severity === 'ignore') continue;
      reports.push({
        ruleId: error.source,
        severity: error.severity,
        message: error.message,
        location: { file, startLine: position(error.line), startColumn: position(error.column) },
      });
    }
  }
  return reports;
}
