import { resolve } from 'node:path';
import { CheckFailure } from '@sentiness/check-sdk';
import { excerpt, parseValue } from '@sentiness/kit';
import { childrenOf, readXml, type XmlElement } from '@sentiness/kit/xml';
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

function refuseCrash(element: XmlElement, tool: string): void {
  if (element.name !== 'exception') return;
  throw new CheckFailure(`${tool} crashed on part of the code: ${excerpt(element.text, 500)}`);
}

export async function readCheckstyle({ name, folder, stdout }: Run): Promise<Report[]> {
  const source = `The output of ${name}`;
  const root = readXml(stdout, source, { name: 'Checkstyle', roots: ['checkstyle'] });
  const reports: Report[] = [];
  for (const fileElement of childrenOf(root)) {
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
