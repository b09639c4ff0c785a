// What a script's name says of it.

function says(name: string, pattern: RegExp): boolean {
  const words = name.split(/[^a-zA-Z\d]+|(?<=[a-z])(?=[A-Z])/);
  return words.some((word) => pattern.test(word.toLowerCase()));
}

const GATE = /^(lint(s|ing)?|typecheck|types?|checks?|tests?|verify|validate|ci|qa)$/;
const FORMAT = /^(format(ting)?|fmt|prettier)$/;
const BUILD = /^(build|compile)$/;
const FIX = /^(fix|write)$/;
const TOOL = /lint|check$|^(prettier|biome|oxfmt|tsc|tsgo|knip|jscpd|depcruise|cspell)$/;

const INTERACTIVE = /^(watch|debug|inspect|staged|clean)$/;
const OTHER_WORK =
  /^(dev|start|serve|preview|open|ui|update|bench|release|deploy|prepare|(pre|post)?(pack|install|publish|version|commit))$/;

/** `lint:watch` and `test:ui` are other work, but `typecheck:dev` names a config. */
export function isOtherWork(name: string): boolean {
  return (
    says(name, INTERACTIVE) || (says(name, OTHER_WORK) && !/^(lint|type|check|format)/.test(name))
  );
}

export function namesTool(name: string): boolean {
  return says(name, TOOL);
}

/** Whether it is a name under which CI would run it, and not that of a tool or of a shared part. */
export function isEntryPoint(name: string): boolean {
  const isShared = /^[_.]/.test(name) || says(name, /^(base|common|shared)$/);
  return !isShared && name !== 'prettier' && [GATE, FORMAT, BUILD].some((kind) => says(name, kind));
}

/** `gate` is run to see it fail, `fix` and `format` to change the code, and `build` to make more. */
export type Purpose = 'gate' | 'fix' | 'format' | 'build' | 'unknown';

export function purposeOf(name: string): Purpose {
  if (says(name, FIX)) return 'fix';
  if (says(name, BUILD)) return 'build';
  if (says(name, GATE)) return 'gate';
  if (says(name, FORMAT)) return 'format';
  return namesTool(name) ? 'gate' : 'unknown';
}
