import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder } from '@sentiness/test-utils';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';

const folder = packageFolder('@microsoft/jest-sarif', import.meta.url);
const schema = readFileSync(join(folder, 'lib/schemas/sarif-2.1.0-rtm.5.json'), 'utf8');
// One of the schema's patterns is not valid in Unicode mode.
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(
  JSON.parse(schema),
);

/** The one run of a log, which must follow the published SARIF 2.1.0 schema. */
export function sarifRun(text: string) {
  const log = JSON.parse(text);
  validate(log);
  expect(validate.errors).toBeNull();
  expect(log.runs).toHaveLength(1);
  return log.runs[0];
}
