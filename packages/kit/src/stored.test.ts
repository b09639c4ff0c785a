import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { parseStored } from './stored.js';

const FORMAT = {
  version: '1.9',
  schema: z.object({ schemaVersion: z.literal('1.9'), count: z.number() }),
  code: 'INVALID',
  newerCode: 'TOO_NEW',
  remedy: 'Delete it.',
};

it.each([
  '{"schemaVersion": "1.9", "count": 1}',
  '\uFEFF{\r\n  // Ours.\r\n  "schemaVersion": "1.9",\r\n  "count": 1,\r\n}\r\n',
])('reads %j', (text) => {
  expect(parseStored(FORMAT, text, 'a.json')).toEqual({ schemaVersion: '1.9', count: 1 });
});

it.each([
  ['{"schemaVersion": "1.10"}', 'TOO_NEW', /format 1\.10, and this one reads 1\.9\. Upgrade/],
  ['{"schemaVersion": 2}', 'TOO_NEW', /Upgrade/],
  ['{"schemaVersion": "1.8"}', 'INVALID', /schemaVersion.*Delete it/],
  ['{"schemaVersion": "next"}', 'INVALID', /schemaVersion/],
  ['{"schemaVersion": "1.9"}', 'INVALID', /^a\.json cannot be read \(count: /],
  ['{\n  "count": }', 'INVALID', /not JSON: value expected at line 2/],
  ['', 'INVALID', /not JSON/],
  ['['.repeat(100_000), 'INVALID', /nested too deeply/],
])('refuses file %#', (text, code, message) => {
  expect(() => parseStored(FORMAT, text, 'a.json')).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});
