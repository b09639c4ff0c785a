import type { CheckContext, Finding, PolicyChange, PolicyEvidence } from '@sentiness/check-sdk';
import { plural, readIfPresent } from '@sentiness/kit';
import type { Observation } from '../shared/rules.js';

type Hidden = PolicyChange['hidden'][number];

// A rule's setting in the configs of ESLint, oxlint and Biome, in its short and long forms.
const RULE_SET_OFF = /([\w-]+)['"]?\s*:\s*(?:\[\s*|\{\s*"level"\s*:\s*)?(?:['"]off['"]|0\b)/g;

function rulesSetOff(text = ''): string[] {
  return Array.from(text.matchAll(RULE_SET_OFF), ([, rule = '']) => rule);
}

/** For each rule that is set to off more often than on the base, the file that does so. */
async function findTurnedOff(
  ctx: CheckContext,
  files: readonly string[],
): Promise<ReadonlyMap<string, string>> {
  const fileByRule = new Map<string, string>();
  for (const file of files) {
    const before = rulesSetOff(await ctx.change?.readBase(file));
    for (const rule of rulesSetOff(await readIfPresent(ctx.fs, file))) {
      if (before.includes(rule)) before.splice(before.indexOf(rule), 1);
      else fileByRule.set(rule, file);
    }
  }
  return fileByRule;
}

function placeOf({ location: { file, startLine } }: Finding): string {
  return startLine === undefined ? file : `${file}:${startLine}`;
}

function explain(
  { finding, severityToday }: Hidden,
  { files, settings, header }: PolicyChange,
  configFile: string,
  turnedOff: ReadonlyMap<string, string>,
): string {
  const [rule, place] = [finding.ruleId, placeOf(finding)];
  if (header?.files.includes(finding.location.file))
    return `${header.text} was removed, which hides ${rule} at ${place}`;
  const suspects = [...files, ...(settings.length > 0 || files.length === 0 ? [configFile] : [])];
  const change = `a change to ${suspects.join(' or ')}`;
  if (severityToday !== undefined && severityToday !== finding.severity) {
    return `${rule} was lowered to ${severityToday} by ${change}, which lets ${place} pass`;
  }
  // `lint/suspicious/noDebugger` and `eslint(no-debugger)` are configured by their last word.
  const file = turnedOff.get(/([\w-]+)\)?$/.exec(rule)?.[1] ?? rule);
  if (file !== undefined) return `${rule} was turned off in ${file}, which hides ${place}`;
  if (files.length === 0 && settings.length > 0) {
    return `${settings.join(' and ')} in ${configFile}, which hides ${rule} at ${place}`;
  }
  return `${rule} at ${place} is hidden by ${change}`;
}

async function describeHidden(
  ctx: CheckContext,
  change: PolicyChange,
  configFile: string,
): Promise<Observation[]> {
  if (change.hidden.length === 0) return [];
  const turnedOff = await findTurnedOff(ctx, change.files);
  return change.hidden.map((hidden) => {
    const { location, ruleId, discriminator, message } = hidden.finding;
    return {
      ruleId: 'hidden-finding',
      message: `${explain(hidden, change, configFile, turnedOff)}: ${message}`,
      location,
      discriminator: [change.checkId, ruleId, discriminator].filter(Boolean).join(':'),
    };
  });
}

function describeFailure(change: PolicyChange, file: string): Observation[] {
  const { checkId, failure, excuse, files } = change;
  if (failure === undefined) return [];
  if (excuse !== undefined) {
    const message = `${checkId} does not run under the base's config, so what the new one hides is unknown. ${excuse}`;
    const location = { file: files[0] ?? file };
    return [{ ruleId: 'changed-policy', message, location, discriminator: checkId }];
  }
  const message = `${checkId} can no longer run as the base set it up, so what this change hides from it is unknown: ${failure}`;
  return [{ ruleId: 'unverified-policy', message, location: { file }, discriminator: checkId }];
}

/** Warns of each changed file that no error names already. */
function describeHarmless(evidence: PolicyEvidence): Observation[] {
  const { changes, configFile, hasConfigChanged } = evidence;
  const blamed = changes.filter(
    ({ hidden, failure }) => hidden.length > 0 || failure !== undefined,
  );
  const harmless = changes.filter((change) => !blamed.includes(change));
  const warn = (file: string, what: string): Observation => ({
    ruleId: 'changed-policy',
    message: `${file} changed${what}. It hides nothing new in this change.`,
    location: { file },
  });

  const blamedFiles = new Set(blamed.flatMap(({ files }) => files));
  const ofFiles = [...new Set(harmless.flatMap(({ files }) => files))]
    .filter((file) => !blamedFiles.has(file))
    .map((file) => {
      const checks = harmless.filter(({ files }) => files.includes(file));
      return warn(file, ` the policy of ${checks.map(({ checkId }) => checkId).join(', ')}`);
    });
  const ofHeaders = harmless.flatMap(({ header }) => {
    const [file, ...others] = header?.files ?? [];
    const elsewhere =
      others.length > 0 ? `, here and in ${plural(others.length, 'more file')}` : '';
    return file === undefined ? [] : warn(file, `: ${header?.text} was removed${elsewhere}`);
  });
  const warnings = [...ofFiles, ...ofHeaders];

  const settings = [...new Set(harmless.flatMap((change) => change.settings))];
  if (settings.length > 0) return [...warnings, warn(configFile, `: ${settings.join('; ')}`)];
  const isConfigBlamed = blamed.some((change) => change.settings.length > 0);
  return hasConfigChanged && !isConfigBlamed ? [...warnings, warn(configFile, '')] : warnings;
}

/** Puts into words what core found when it judged the change under the base's policy. */
export async function describeEvidence(
  ctx: CheckContext,
  evidence: PolicyEvidence,
): Promise<Observation[]> {
  const { changes, configFile } = evidence;
  const hidden = await Promise.all(changes.map((each) => describeHidden(ctx, each, configFile)));
  return [
    ...hidden.flat(),
    ...changes.flatMap((change) => describeFailure(change, configFile)),
    ...describeHarmless(evidence),
  ];
}
