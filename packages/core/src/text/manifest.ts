import { isRecord } from '@sentiness/check-sdk';
import { parseJsonc } from './jsonc.js';

const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];

/** The version ranges in a package.json, by name. One that cannot be read has none. */
export function dependenciesIn(text: string | undefined): ReadonlyMap<string, unknown> {
  const parsed = parseJsonc(text?.replace(/^\uFEFF/, '') ?? '');
  const manifest = 'value' in parsed && isRecord(parsed.value) ? parsed.value : {};
  const sections = SECTIONS.map((section) => manifest[section]).filter(isRecord);
  return new Map(sections.flatMap((section) => Object.entries(section)));
}
