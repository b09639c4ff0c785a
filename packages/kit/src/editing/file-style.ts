// How the project writes its files, so that ours pass its formatter.
import { join } from 'node:path';
import { lineEndingOf, readText } from './edited-file.js';
import { indentUnitOf } from './json.js';

/** Files that the formatter has most likely been over, the likeliest first. */
const FORMATTED_FILES = ['biome.json', 'biome.jsonc', 'package.json', 'tsconfig.json'];

function sampleIn(root: string): string {
  const texts = FORMATTED_FILES.map((name) => readText(join(root, name)));
  return texts.find((text) => text.trim().includes('\n')) ?? '';
}

export function jsonIndentIn(root: string): string {
  return indentUnitOf(sampleIn(root));
}

/** The line break of `text`, or the project's if it has none yet. */
export function lineBreakFor(root: string, text = ''): string {
  return lineEndingOf(text.includes('\n') ? text : sampleIn(root));
}
