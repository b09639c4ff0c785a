import jsTokens from 'js-tokens';
import { linesOf } from '../text.js';

const SCRIPT = /\.[cm]?[jt]sx?$/;
const JSON_FILE = /\.jsonc?$/;
// A line break next to one of these ends a statement.
const ENDS_AT_A_BREAK = /^(return|throw|yield|break|continue|async|\+\+|--)$/;

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

/** The tokens, less what a formatter changes: spacing, quote marks and trailing commas. */
function meaningOf(code: string, jsx: boolean): string {
  const tokens: string[] = [];
  let followsBreak = false;
  for (const { type, value } of jsTokens(code, { jsx })) {
    followsBreak ||= type === 'LineTerminatorSequence';
    if (type === 'WhiteSpace' || type === 'LineTerminatorSequence') continue;
    const [beforeLast = '', last = ''] = [tokens.at(-2), tokens.at(-1)];
    if (followsBreak && (ENDS_AT_A_BREAK.test(last) || /^(\+\+|--)$/.test(value)))
      tokens.push('\n');
    // After another comma or a bracket, a comma makes a hole in an array.
    if (last === ',' && /^[)\]}]$/.test(value) && !/^[,[]$/.test(beforeLast)) tokens.pop();
    tokens.push(type === 'StringLiteral' ? `"${value.slice(1, -1)}"` : value);
    followsBreak = false;
  }
  return JSON.stringify(tokens);
}

/** Errs towards a review: in other languages indentation may be syntax, so it counts. */
export function isFormattingOnly(path: string, before: string, after: string): boolean {
  const normalize = (text: string): string => {
    const lines = linesOf(text);
    return isScript(path) || JSON_FILE.test(path)
      ? meaningOf(lines.join('\n'), isScript(path) && !/\.[cm]?ts$/.test(path))
      : lines
          .map((line) => line.trimEnd())
          .join('\n')
          .trimEnd();
  };
  return normalize(before) === normalize(after);
}
