import { type ParseError, type ParserPlugin, parse } from '@babel/parser';
import picomatch from 'picomatch';
import type { FileSystem } from './files.js';
import { SourceText } from './source-text.js';

/** A check can report it as it is. */
type SyntaxProblem = {
  readonly ruleId: 'syntax-error';
  readonly severity: 'error';
  readonly message: string;
  readonly location: { file: string; startLine: number; startColumn: number };
};

const SCRIPT = /\.[cm]?[jt]sx?$/;
// Fixtures are often broken on purpose.
const FIXTURES = '**/{fixture,fixtures,__fixtures__}/**';

const PROPOSALS: readonly ParserPlugin[] = [
  'decorators',
  'decoratorAutoAccessors',
  'deferredImportEvaluation',
  'exportDefaultFrom',
  'sourcePhaseImports',
];

function dialectOf(file: string, text: string): readonly ParserPlugin[] {
  if (file.endsWith('.tsx')) return ['typescript', 'jsx'];
  if (file.endsWith('ts')) return [['typescript', { dts: /\.d\.[cm]?ts$/.test(file) }]];
  // The Flow plugin is slow on long comments.
  return text.includes('@flow') ? ['jsx', 'flow'] : ['jsx'];
}

function isParseError(error: unknown): error is ParseError {
  return error instanceof SyntaxError && 'reasonCode' in error;
}

export type Script = ReturnType<typeof parse>;

/** JavaScript or TypeScript, in the dialect that the file's name tells. */
export function parseScript(file: string, text: string): Script | ParseError {
  try {
    return parse(text, {
      sourceType: 'unambiguous',
      errorRecovery: true,
      attachComment: false,
      plugins: [...dialectOf(file, text), ...PROPOSALS],
    });
  } catch (error) {
    if (isParseError(error)) return error;
    throw error;
  }
}

function firstSyntaxError(file: string, text: string): ParseError | undefined {
  const parsed = parseScript(file, text);
  if (!('program' in parsed)) return parsed;
  // The other errors that Babel gets past, such as a name declared twice, stop no parser.
  return parsed.errors?.find(({ reasonCode }) => reasonCode === 'MissingSemicolon');
}

/** A problem for each script that does not parse, for a tool that would pass over it in silence. */
export async function syntaxErrors(
  fs: Pick<FileSystem, 'readFile'>,
  files: readonly string[],
  toolName: string,
  ignoredGlobs: readonly string[] = [],
): Promise<readonly SyntaxProblem[]> {
  const exempt = ignoredGlobs.filter((glob) => glob !== '' && !glob.startsWith('!'));
  const isExempt = picomatch([FIXTURES, ...exempt], { dot: true });
  const problems: SyntaxProblem[] = [];
  for (const file of files.filter((path) => SCRIPT.test(path) && !isExempt(path))) {
    const error = firstSyntaxError(file, new SourceText(await fs.readFile(file)).text);
    if (error === undefined) continue;
    const reason = error.message.replace(/\.? \(\d+:\d+\)$/, '');
    problems.push({
      ruleId: 'syntax-error',
      severity: 'error',
      message: `${reason}. Until it parses, ${toolName} cannot judge this file.`,
      location: { file, startLine: error.loc.line, startColumn: error.loc.column + 1 },
    });
  }
  return problems;
}
