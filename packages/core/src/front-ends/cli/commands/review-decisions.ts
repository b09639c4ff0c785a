import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import * as review from '@sentiness/review';
import type { Host } from '../../../system/host.js';
import { forReview, reviewsOf } from '../../../use-cases/review/open.js';
import type { Command, Flags, Input } from '../io/command.js';
import { hasColor, projectCommand } from '../io/output.js';

type Call = {
  readonly project: review.Project;
  readonly reviews: readonly [string, ...string[]];
  readonly input: Input;
  readonly host: Host;
};

function reviewCommand(flags: Flags, ask: (call: Call) => Promise<review.Answer>): Command {
  const head = { value: 'ref', description: 'The review of this branch' };
  return projectCommand({ ...flags, head }, async (project, input) => {
    const reviews = await reviewsOf(project, input.text('head'));
    return ask({ project: forReview(project), reviews, input, host: project.host });
  });
}

export const confirm: Command = reviewCommand({}, ({ project, reviews, input }) =>
  review.decide(project, reviews, input.arguments[0], { status: 'confirmed' }),
);

export const dismiss: Command = reviewCommand(
  { reason: { value: 'text', description: 'Why it is no problem. Required' } },
  ({ project, reviews, input }) =>
    review.decide(project, reviews, input.arguments[0], review.dismissal(input.text('reason'))),
);

export const triage: Command = reviewCommand({}, ({ project, reviews: [id], host }) => {
  const { stdin, stdout, signal, env } = host;
  if (!stdout.isTerminal || !stdin().isTTY || env.TERM === 'dumb')
    return review.listUndecided(project, id);
  const terminal = { input: stdin(), write: stdout.write, hasColor: hasColor(host, stdout) };
  return review.triage(project, id, { ...terminal, signal });
});

export const complete: Command = reviewCommand(
  { output: { value: 'file', description: 'Where to write the report' } },
  ({ project, reviews: [id], input, host }) => {
    const output = input.text('output');
    return review.complete(project, id, output && resolve(realpathSync.native(host.cwd), output));
  },
);

export const remove: Command = reviewCommand({}, async ({ project, reviews: [id], input }) => {
  review.refuseNesting(project.env);
  const head = input.text('head');
  await review.removeReview(project.projectRoot, head === undefined ? review.WORKING_TREE : id);
  return {
    json: { deleted: head ?? null },
    lines: [`Deleted the review of ${head ?? 'the working tree'}.`],
  };
});
