import { dirname, join, posix } from 'node:path';
import type { Change, CheckContext, Inspection, Problem } from '@sentiness/check-sdk';
import { isUnder, type SourceText, sourceReader } from '@sentiness/kit';
import { syntaxErrors } from '@sentiness/kit/syntax-errors';
import { underWarningLimit } from '@sentiness/kit/tasks';
import { growthOf, isOldCode, type SourceReader } from './age.js';
import {
  type Clone,
  describeCopy,
  filesWithNewCopies,
  type Group,
  groupPairs,
  innerSpan,
  narrowTo,
  toClones,
} from './clones.js';
import { type Copy, scan } from './scan.js';
import { readSettings, type Settings } from './settings.js';
import { JSCPD } from './tool.js';

const IGNORE_FILE = /(^|\/)\.(git)?ignore$/;

/** jscpd would take from a manifest the keys that its config was cleared of. */
function withoutSettings(file: string, content: string): string {
  const isManifest = posix.basename(file) === 'package.json';
  return isManifest ? content.replaceAll('"jscpd"', '"not-jscpd"') : content;
}

/**
 * Copies the files to a folder of their own, and gives its path. jscpd takes no list, and its walk
 * enters `node_modules` and `.git`, and reads ignore files differently by version and outside git.
 */
async function layOut(ctx: CheckContext, files: readonly string[]): Promise<string> {
  const tree = join(await ctx.fs.realpath(await ctx.folders.scratch()), 'tree');
  await ctx.fs.mkdir(tree, { recursive: true });
  for (const file of files.filter((path) => !IGNORE_FILE.test(path))) {
    const content = await ctx.fs.readFile(file);
    if (content.includes('\0')) continue;
    await ctx.fs.mkdir(dirname(join(tree, file)), { recursive: true });
    await ctx.fs.writeFile(join(tree, file), withoutSettings(file, content));
  }
  return tree;
}

const DATA_OR_PROSE =
  /\.(json[c5]?|ya?ml|toml|xml|svg|csv|lock|snap|map|mdx?|txt|log|diff|patch|min\.js|min\.css)$/i;
const BINARY = /\.(png|jpe?g|gif|webp|ico|pdf|woff2?|ttf|mp[34]|webm|zip|t?gz|wasm)$/i;

/** Manifests, lockfiles and docs repeat by nature, so they count only where the project says so. */
function filesToCompare(files: readonly string[], { takesAnyFormat }: Settings): readonly string[] {
  return files.filter(
    (file) => !BINARY.test(file) && (takesAnyFormat || !DATA_OR_PROSE.test(file)),
  );
}

/** The words that all copies share. */
function sharedWords(source: SourceText, copy: Copy): string {
  return source.text
    .slice(...innerSpan(source, copy))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

function problemAt(
  { file, start, end }: Copy,
  original: Copy,
  identity: string,
  isOld = false,
): Problem {
  const comment = isOld ? 'The base has both copies.' : 'Share one copy.';
  return {
    ruleId: 'duplicate-code',
    severity: isOld ? 'info' : 'warning',
    message: `These ${end - start + 1} lines repeat ${describeCopy(original)}. ${comment}`,
    location: { file, startLine: start, endLine: end },
    identity,
  };
}

async function toProblems(
  { original, copies }: Clone,
  read: SourceReader,
  change: Change | null,
): Promise<readonly Problem[]> {
  const identity = sharedWords(await read(original.file), original);
  if (change === null) return copies.map((copy) => problemAt(copy, original, identity));
  const problems: Problem[] = [];
  for (const copy of copies) {
    const source = await read(copy.file);
    const isOld = await isOldCode(change, read, [original, copy]);
    problems.push(problemAt(copy, original, identity, isOld));
    for (const stretch of await growthOf(change, source, copy)) {
      problems.push(problemAt(stretch, original, sharedWords(source, stretch)));
    }
  }
  return problems;
}

/** Of copies that start together the shortest stays: jscpd 4 can overstate the others. */
function oncePerPlace(problems: readonly Problem[]): readonly Problem[] {
  const byStart = new Map<string, Problem>();
  for (const problem of problems) {
    const { file, startLine, endLine = 0 } = problem.location;
    const start = `${file}:${startLine}`;
    if (endLine < (byStart.get(start)?.location.endLine ?? Infinity)) byStart.set(start, problem);
  }
  return [...byStart.values()];
}

/**
 * A new copy of part of an old clone makes jscpd cut that clone into pieces, which would look new.
 * So the other files are compared once more, without those that hold new copies.
 */
async function withOldClonesWhole(
  ctx: CheckContext,
  tree: string,
  settings: Settings,
  groups: readonly Group[],
): Promise<readonly Group[]> {
  const edited = await filesWithNewCopies(groups, ctx.change);
  if (edited.size === 0 || groups.flat().every(({ file }) => edited.has(file))) return groups;
  for (const file of edited) await ctx.fs.writeFile(join(tree, file), '');
  const { pairs } = await scan(ctx, tree, settings);
  return [...groupPairs(pairs), ...groups.map((group) => narrowTo(edited, group))];
}

/** jscpd 5 compares a file that does not parse only with others like it. */
function unparsableFiles(
  ctx: CheckContext,
  files: readonly string[],
  { roots, ignored }: Settings,
): Promise<readonly Problem[]> {
  const scanned = files.filter((file) => roots.some((root) => isUnder(root, file)));
  return syntaxErrors(ctx.fs, scanned, JSCPD.name, ignored);
}

/** Over its script's limit every copy is an error, and so is the share, which deleting code can raise. */
function underLimit(
  { task }: CheckContext,
  { limit }: Settings,
  percentage: number,
  copies: readonly Problem[],
): readonly Problem[] {
  if (limit === undefined || percentage <= limit) return copies;
  const errors = underWarningLimit(copies, 0);
  if (limit === 0) return errors;
  const message = `More than ${limit}% of the lines are copies. Share some of them.`;
  const location = { file: posix.join(task?.folder ?? '.', 'package.json') };
  return [...errors, { ruleId: 'over-threshold', severity: 'error', message, location }];
}

export async function findDuplication(ctx: CheckContext): Promise<Inspection> {
  const settings = await readSettings(ctx);
  const files = filesToCompare(ctx.files, settings);
  const tree = await layOut(ctx, files);
  const { pairs, duplicatedPercent } = await scan(ctx, tree, settings);
  const groups = await withOldClonesWhole(ctx, tree, settings, groupPairs(pairs));

  const read = sourceReader(ctx.fs);
  const problems: Problem[] = [];
  for (const clone of await toClones(groups, ctx.change)) {
    problems.push(...(await toProblems(clone, read, ctx.change)));
  }
  return {
    problems: [
      ...underLimit(ctx, settings, duplicatedPercent, oncePerPlace(problems)),
      ...(await unparsableFiles(ctx, files, settings)),
    ],
    metrics: { duplicatedPercent: Math.round(duplicatedPercent * 100) / 100 },
  };
}
