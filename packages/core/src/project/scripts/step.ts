import type { ScriptCall, ScriptOrigin } from '@sentiness/check-sdk';

export type ScriptName = { readonly folder: string; readonly name: string };

/** Where following a script ends. */
export type Step = Pick<ScriptOrigin, 'via' | 'before'> & { readonly isExcused: boolean } & (
    | { readonly call: ScriptCall }
    | {
        /** Why it goes no further, as the end of a sentence that starts with "it". */
        readonly trouble: string;
        /** True if running it from a check might never end. */
        readonly isEndless: boolean;
        /** The call that runs its whole script, if that may be run. */
        readonly call?: ScriptCall;
      }
  );

/** A step at which nothing can be run. */
export function deadEnd(via: Step['via'], trouble: string, isEndless: boolean): Step {
  return { via, before: [], isExcused: false, trouble, isEndless };
}
