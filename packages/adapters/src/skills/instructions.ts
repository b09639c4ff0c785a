export type SkillOptions = {
  /** What starts the CLI in this project, such as `pnpm exec sentiness`. */
  readonly command: string;
  readonly configPath: string;
  readonly baselinePath: string;
  readonly pendingPath: string;
};

/** What an agent needs to know about the gate. It is read in every session, so it stays short. */
export function instructions(options: SkillOptions): string {
  const { command, configPath, baselinePath, pendingPath } = options;
  return `## Sentiness

Sentiness runs this project's own tools and says whether your change made the code worse. It reports only new problems, so old debt is not yours to fix.

### When to run it

- After an edit: \`${command} check --trigger=post-edit --diff\`
- Before you say that you are done: \`${command} check --trigger=pre-done --diff\`
- Before a push or a pull request: \`${command} check --tier=slow --diff --background\`

Where those checks are enabled, the second runs the tests that your change can affect, and the third runs every test and the build.

Uncommitted and untracked files count. If you commit on the default branch, add \`--base=<the commit you started from>\`, or those commits may pass as old code. If a hook has just given you the result, do not run it again.

### Reading the result

The exit code and \`summary.verdict\` say what to do:

- 0, \`passed\`: go on.
- 0, \`skipped\`: nothing was checked. Say so.
- 1 or 2, \`blocked\`: fix the findings, then run it again.
- 3, \`error\`: this is no pass. Fix its cause or report it.

\`\`\`text
{
  "summary": { "verdict": "blocked", "blocking": true },
  "agentInstructions": { "mustFix": ["src/cart.ts:12 ..."], "shouldFix": [] }
}
\`\`\`

You are not done while \`summary.blocking\` is true. Fix all of \`mustFix\` (errors), then what you can of \`shouldFix\` (warnings); \`informational\` needs no action. \`checks[].findings\` has the details. \`introducedInDiff\` marks a finding that your change caused, even in a file that you did not touch. A long report is cut short, so run it again after fixing. Add \`--format=agent\` for a few plain lines in place of JSON.

If a test fails, fix the code, not the test, its snapshot or the runner's config. Change what a test expects only if your task changes that behaviour, and say so. A flaky test failed, then passed on a second try: mention it, and fix it if you caused it.

### Pending feedback

Start each session with \`${command} pending\`. It lists the results of background jobs that nobody has dealt with. Resolve them first, and close each with \`${command} pending ack <id>\`.

### Hard rules

- Never edit \`${configPath}\`, \`${baselinePath}\` or \`${pendingPath}\` to get a pass, and run no \`baseline\` command unless the user asks for it.
- Never lower a threshold, loosen a tool's config, add a suppression comment, skip or delete a test, or update a snapshot to get a pass.
- Never bypass or remove a hook, with \`--no-verify\` or otherwise.
- If a finding is wrong, or conflicts with your task, stop and tell the user. Only a person can let it stay.

### Background jobs

\`--background\` prints a \`jobId\` at once. \`${command} status <jobId> --wait\` waits for the job and exits as the check did. If you cannot wait that long, poll without \`--wait\`: after 5 seconds, then doubling up to 60, ten times at most. If it is still running, say that the slow checks have not finished; a failure will show up in \`pending\`. A stale result is about older code, so start the job again.

### Dependencies

Name each package in \`context.addedDependencies\` in your final summary, with why it is needed.

### Visual verification

When a \`playwright\` finding has images in \`references\`, open and look at them before you change the test or the code: they show what a user would see. Inspect a \`.zip\` trace with \`playwright show-trace <path>\`.
`;
}
