// The lint rules that put a limit on a size, a depth or a count, and name the number that they found.

type Measure = { readonly value: number; readonly of: 'file' | 'function' | 'nesting' | 'line' };

/** By the last part of their ids: plugins and oxlint reuse ESLint's names, under any prefix. */
const RULES: Readonly<Record<Measure['of'], readonly string[]>> = {
  file: [
    'max-lines',
    'max-classes-per-file',
    'max-dependencies',
    'max-lines-per-block',
    'max-props',
    'noVueExcessiveProps',
    'noExcessiveClassesPerFile',
    'noExcessiveLinesPerFile',
  ],
  function: [
    'complexity',
    'cognitive-complexity',
    'cyclomatic-complexity',
    'max-lines-per-function',
    'max-params',
    'max-statements',
    'noExcessiveCognitiveComplexity',
    'noExcessiveLinesPerFunction',
    'noExcessiveStatementsPerFunction',
    'useMaxParams',
  ],
  nesting: [
    'max-depth',
    'max-nested-callbacks',
    'max-nested-describe',
    'max-expects',
    'max-switch-cases',
    'jsx-max-depth',
    'max-template-depth',
  ],
  line: [
    'max-len',
    'max-statements-per-line',
    'expression-complexity',
    'regex-complexity',
    'noExcessiveSelectorClasses',
    'noExcessiveSelectorComplexity',
  ],
};

const KINDS = ['file', 'function', 'nesting', 'line'] as const;
/** Quoted names, and the places that sonarjs lists after its message. */
const NOT_MEASURED = /'[^']*'|`[^`]*`|","(?:cost|secondaryLocations)":.*/g;

/** What a finding measured, if its rule is such a one and `text` has both the number and the limit. */
export function measureIn(ruleId: string, text: string): { readonly measure?: Measure } {
  const [, rule = ''] = /([\w-]+)\)?$/.exec(ruleId) ?? [];
  const of = KINDS.find((kind) => RULES[kind].includes(rule));
  const numbers =
    (of &&
      text
        .replace(NOT_MEASURED, '')
        .match(/\b\d+\b/g)
        ?.map(Number)) ??
    [];
  // Tools name the two in either order.
  return of && numbers.length > 1 ? { measure: { value: Math.max(...numbers), of } } : {};
}
