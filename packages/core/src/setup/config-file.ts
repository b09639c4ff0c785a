import { join } from 'node:path';
import { CONFIG_VERSION } from '../config/schema.js';
import { readText, writeText } from '../editing/edited-file.js';
import { JsonDocument } from '../editing/json.js';
import { jsonIndentIn, lineBreakFor } from './file-style.js';

export const JSON_CONFIG = 'sentiness.config.json';

const SCHEMA = './node_modules/sentiness/dist/schema/config.json';

function emptyConfig(root: string): string {
  const config = { $schema: SCHEMA, schemaVersion: CONFIG_VERSION, checks: {} };
  const text = `${JSON.stringify(config, null, jsonIndentIn(root))}\n`;
  return text.replaceAll('\n', lineBreakFor(root));
}

export type ConfigDraft = {
  /** Writes the config as it was found, plus these checks. Only JSON can take any. */
  enable(ids: readonly string[]): void;
  /** Puts back what was found. */
  discard(): void;
};

export function draftConfig(root: string, name: string = JSON_CONFIG): ConfigDraft {
  const file = join(root, name);
  const found = readText(file);
  return {
    enable(ids): void {
      writeText(file, found || emptyConfig(root));
      if (ids.length === 0) return;
      const document = new JsonDocument(file);
      for (const id of ids) document.set(['checks', id, 'enabled'], true);
      writeText(file, document.text);
    },
    discard: () => writeText(file, found),
  };
}
