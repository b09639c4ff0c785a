import { type Change, CheckFailure, type Logger } from '@sentiness/check-sdk';
import { maskSecrets } from '@sentiness/kit';
import { diskAt } from '@sentiness/kit/disk';
import * as z from 'zod/mini';
import { type ReviewFinding, ReviewFindingSchema } from '../findings/finding.js';
import { DECISIONS_FOLDER } from '../folders.js';
import { MAX_FILE_BYTES, type Tree } from '../tree.js';
import {
  parseReviewFile,
  readStored,
  SCHEMA_VERSION,
  withStoreLock,
  writeStored,
} from './files.js';

export const MAX_REASON = 1000;

const DecisionSchema = z
  .object({
    schemaVersion: z.literal(SCHEMA_VERSION),
    status: z.enum(['confirmed', 'dismissed']),
    reason: z.optional(z.string()),
    decidedAt: z.string(),
    finding: ReviewFindingSchema,
  })
  .check(
    z.refine(
      ({ status, reason }) => status === 'confirmed' || Boolean(reason?.trim()),
      'A dismissal needs a reason',
    ),
  );

export type Decision = z.infer<typeof DecisionSchema>;
export type Verdict =
  { readonly status: 'confirmed' } | { readonly status: 'dismissed'; readonly reason: string };

function isDecisionFile(path: string): boolean {
  return path.startsWith(`${DECISIONS_FOLDER}/`) && path.endsWith('.json');
}

export async function decisionFilesIn(root: string, folder: string): Promise<readonly string[]> {
  const disk = diskAt(root);
  const names = (await disk.exists(folder)) ? await disk.readDir(folder) : [];
  return names.filter((name) => name.endsWith('.json')).sort();
}

export async function readDecisions(
  root: string,
  folder = DECISIONS_FOLDER,
): Promise<readonly Decision[]> {
  const decisions: Decision[] = [];
  for (const name of await decisionFilesIn(root, folder)) {
    const decision = await readStored(DecisionSchema, root, `${folder}/${name}`);
    if (decision !== undefined) decisions.push(decision);
  }
  return decisions;
}

/** Those that were committed with a branch. */
export async function decisionsIn(tree: Tree): Promise<readonly Decision[]> {
  const decisions: Decision[] = [];
  for (const path of tree.files.filter(isDecisionFile)) {
    const text = (await tree.read(path, MAX_FILE_BYTES)) ?? '';
    decisions.push(parseReviewFile(DecisionSchema, text, `The branch's ${path}`));
  }
  return decisions;
}

/** Confirmations that the change deleted or edited. Only a dismissal lifts one, so they still count. */
export async function confirmationsOfBase(
  change: Change,
  logger: Logger,
): Promise<readonly Decision[]> {
  const confirmations: Decision[] = [];
  for (const { path } of change.files.filter((file) => isDecisionFile(file.path))) {
    const text = await change.readBase(path);
    try {
      const decision = text === undefined ? undefined : parseReviewFile(DecisionSchema, text, path);
      if (decision?.status === 'confirmed') confirmations.push(decision);
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      // This may be the very change that fixes the file.
      logger.warn(`The base's ${path} cannot be read, and does not count.`);
    }
  }
  return confirmations;
}

/** One file for each finding, so that decisions made on two branches merge. */
export function writeDecision(root: string, folder: string, decision: Decision): Promise<void> {
  const path = `${folder}/${decision.finding.id.slice(0, 16)}.json`;
  return withStoreLock(root, () => writeStored(root, path, decision));
}

export function decisionOn(finding: ReviewFinding, verdict: Verdict): Decision {
  return {
    schemaVersion: SCHEMA_VERSION,
    status: verdict.status,
    reason: 'reason' in verdict ? maskSecrets(verdict.reason) : undefined,
    decidedAt: new Date().toISOString(),
    finding,
  };
}
