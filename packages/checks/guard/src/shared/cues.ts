// Cheap searches that spare most files the parser. They may flag too much, but never too little.
import { isTestFile, languageOf } from './file-kinds.js';

const SUPPRESSION =
  /biome-ignore|lint-disable|\/\*\s*eslint\s|@ts-(?:ignore|expect-error|nocheck)|(?:istanbul|[cv]8|node:coverage)\s+(?:ignore|disable)|Stryker disable|jscpd:ignore-start|\bnosem(?:grep)?\b/i;

const CHAINED_MARK = /(?:\.\s*|\[\s*['"`])(?:skip|skipIf|runIf|only|todo|fixme|fails?|failing)\b/;
const KEYED_MARK = /(?:[{,\n]|\*\/)[ \t]*['"]?(?:skip|only|todo|fails)['"]?(?:\s*[:,}]| as )/;
const PREFIXED_MARK = /\b(?:[xf](?:it|describe)|x(?:test|context|specify))(?:\s*\(|\.\w| as )/;
const TEST_CALL = /(?<![.\w])(?:describe|it|test|suite|context|specify)(?:\s*[([]|\s*\.\w)/;

export const TEST_FRAMEWORK =
  /['"](?:vitest|mocha|(?:node|bun):test|@jest\/globals|@?playwright\/test)['"]/;

export function mayHoldSuppression(text: string): boolean {
  return SUPPRESSION.test(text);
}

export function mayHoldTestMark(path: string, text: string): boolean {
  if (languageOf(path) !== 'script') return false;
  if (PREFIXED_MARK.test(text)) return true;
  if (!CHAINED_MARK.test(text) && !KEYED_MARK.test(text)) return false;
  return isTestFile(path) || TEST_CALL.test(text) || TEST_FRAMEWORK.test(text);
}
