import type { Node } from '@babel/types';
import type { Observation } from '../shared/rules.js';
import type { Span } from '../source/comment.js';
import {
  enclosing,
  keyName,
  type Link,
  type Place,
  spanOf,
  truthOf,
} from '../source/syntax-tree.js';
import type { Declaration, TestChain, TestFile } from './test-file.js';

type Effect = 'skipped' | 'focused' | 'expected to fail';

/** Something that keeps a test from running or from failing, or keeps the others from running. */
export type Mark = {
  readonly effect: Effect;
  readonly isConditional: boolean;
  readonly isSuite: boolean;
  readonly title?: string | undefined;
  readonly span: Span;
};

/** `applies` is `undefined` when only a run can tell. */
type Switch = { readonly effect: Effect; readonly applies: boolean | undefined };

const BRANCHING =
  /^(?:IfStatement|ConditionalExpression|LogicalExpression|SwitchCase|CatchClause)$/;
const PLAIN_MARK = /(?<![.\w$])(describe|suite|it|test)(?:\.\w+)*?\.(skip|only)\b/g;

function effectOf(name: string): Effect | undefined {
  if (/^(?:only|fit|fdescribe)$/.test(name)) return 'focused';
  if (/^(?:fails?|failing)$/.test(name)) return 'expected to fail';
  return /^(?:skip|skipIf|runIf|todo|fixme|x(?:describe|context|it|test|specify))$/.test(name)
    ? 'skipped'
    : undefined;
}

function switchOf(name: string, condition?: Node): Switch[] {
  const effect = effectOf(name);
  if (effect === undefined) return [];
  const truth = condition === undefined ? true : truthOf(condition);
  return [{ effect, applies: name === 'runIf' && truth !== undefined ? !truth : truth }];
}

function chainedSwitches({ name, args }: Link): Switch[] {
  return switchOf(name, name.endsWith('If') ? args?.[0] : undefined);
}

function optionSwitches(options: Node): Switch[] {
  if (options.type !== 'ObjectExpression') return [];
  return options.properties.flatMap((option) => {
    if (option.type !== 'ObjectProperty') return [];
    const name = keyName(option.key, option.computed) ?? '';
    return /^(?:skip|only|todo|fails)$/.test(name) ? switchOf(name, option.value) : [];
  });
}

/** Whether a branch within the nearest function decides if this place is reached. */
function isInBranch(place: Place): boolean {
  const outer = enclosing(place).map(({ node }) => node);
  const functionIndex = outer.findIndex((node) => 'params' in node);
  return outer
    .slice(0, functionIndex === -1 ? undefined : functionIndex)
    .some(
      (node) => BRANCHING.test(node.type) && !('test' in node && node.test && truthOf(node.test)),
    );
}

/** Whether a chain such as `it.skip` is kept or chosen to be called later. */
function isHandedOn({ node, parent }: Place): boolean {
  const holder = parent?.node;
  if (holder?.type === 'ConditionalExpression') return holder.test !== node;
  return holder?.type === 'VariableDeclarator';
}

function declaredSwitches({ links, args, body }: Declaration): Switch[] {
  const isPlaceholder = links.at(-1)?.name === 'todo' && args.length === 1 && body === undefined;
  return isPlaceholder ? [] : [...links.flatMap(chainedSwitches), ...args.flatMap(optionSwitches)];
}

/** Switches that declare no test: `test.skip(isSlow)`, `t.skip()`, or a bare `it.skip`. */
function looseSwitches({ place, links, isContext }: TestChain): Switch[] {
  const last = links.at(-1);
  if (last === undefined) return [];
  if (last.args === undefined) return isHandedOn(place) && !isContext ? switchOf(last.name) : [];
  if (last.name.endsWith('If')) return chainedSwitches(last);
  // `done.fail()` fails the test, where Playwright's `test.fail()` excuses it.
  if (links[0]?.name !== 'test' || (isContext && last.name === 'fail')) return [];
  return switchOf(last.name, last.args[0]);
}

function switchesOf(chain: TestChain, file: TestFile): Switch[] {
  if (chain.declaration) return declaredSwitches(chain.declaration);
  return file.isKnownToTest || chain.isContext ? looseSwitches(chain) : [];
}

export function findMarks(file: TestFile): Mark[] {
  return file.chains().flatMap((chain) =>
    switchesOf(chain, file)
      .filter(({ applies }) => applies !== false)
      .map(({ effect, applies }) => ({
        effect,
        isConditional: applies === undefined || isInBranch(chain.place),
        isSuite: chain.declaration?.isSuite ?? false,
        title: chain.declaration?.title,
        span: spanOf(chain.place.node),
      })),
  );
}

/** The plainest marks, for code that does not parse. */
export function guessMarks(bareCode: string): Mark[] {
  return [...bareCode.matchAll(PLAIN_MARK)].map(({ 0: text, 2: modifier, index }) => ({
    effect: modifier === 'only' ? 'focused' : 'skipped',
    isConditional: false,
    isSuite: /describe|suite/.test(text),
    span: { start: index, end: index + text.length },
  }));
}

export function describeMark(mark: Mark): Omit<Observation, 'location'> {
  const { effect, isConditional, isSuite, title } = mark;
  const kind = isSuite ? 'suite' : 'test';
  const subject = title === undefined ? `A ${kind}` : `The ${kind} "${title}"`;
  // Skipping a whole suite in place of one of its tests is a new mark.
  const discriminator = `${kind} ${effect}`;
  if (effect === 'focused') {
    const message = `${subject} is focused, so the tests around it do not run.`;
    return { ruleId: 'focused-test', message, discriminator };
  }
  return isConditional
    ? {
        ruleId: 'conditional-skip',
        message: `${subject} is ${effect} under a condition.`,
        discriminator,
      }
    : { ruleId: 'skipped-test', message: `${subject} is ${effect}.`, discriminator };
}
