import { join } from 'node:path';
import {
  type CheckContext,
  type Inspection,
  type Problem,
  projectPath,
  type SourceText,
  sourceReader,
} from '@sentiness/check-sdk';
import { syntaxErrors } from '@sentiness/parsers/syntax-errors';
import {
  type Clone,
  describeCopy,
  filesWithNewCopies,
  type Group,
  groupPairs,
  narrowTo,
  toClones,
} from './clones.js';
import { type Copy, scan } from './scan.js';
import { readSettings, type Settings } from './settings.js';
import { JSCPD } from './tool.js';
import { layOut } from './tree.js';

const DATA_OR_PROSE =
  /\.(json[c5]?|ya?ml|toml|xml|svg|csv|lock|snap|map|mdx?|txt|log|diff|patch|min\.js|min\.css)$/i;
const BINARY = /\.(png|jpe?g|gif|webp|ico|pdf|woff2?|ttf|mp[34]|webm|zip|t?gz|wasm)$/i;

/** Manifests, lockfiles and docs repeat by nature, so they count only if the config picks formats. */
function filesToCompare(
  files: readonly string[],
  { format, pattern }: Settings,
): readonly string[] {
  const picksFormats = format !== undefined || pattern !== undefined;
  return files.filter((file) => !BINARY.test(file) && (picksFormats || !DATA_OR_PROSE.test(file)));
}

/** The words that all copies share. A clone starts and ends mid-line, so those lines are left out. */
function sharedWords(source: SourceText, { start, end }: Copy): string {
  const [first, last] = end - start > 1 ? [start + 1, end - 1] : [start, end];
  const lines = Array.from({ length: last - first + 1 }, (_, index) => source.line(first + index));
  return lines
    .join(' ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

function toProblems({ original, copies }: Clone, source: SourceText): readonly Problem[] {
  const identity = sharedWords(source, original);
  return copies.map(({ file, start, end }) => ({
    ruleId: 'duplicate-code',
    severity: 'warning',
    message: `These ${end - start + 1} lines repeat ${describeCopy(original)}. Share one copy.`,
    location: { file, startLine: start, endLine: end },
    identity,
  }));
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
  { path, ignore }: Settings,
): Promise<readonly Problem[]> {
  const roots = path.map((root) => projectPath(ctx.cwd, root));
  const scanned = files.filter((file) =>
    roots.some((root) => root === '' || `${file}/`.startsWith(`${root}/`)),
  );
  return syntaxErrors(ctx.fs, scanned, JSCPD.name, ignore);
}

export async function findDuplication(ctx: CheckContext): Promise<Inspection> {
  const settings = await readSettings(ctx.fs);
  const files = filesToCompare(ctx.files, settings);
  const tree = await layOut(ctx, files);
  const { pairs, duplicatedPercent } = await scan(ctx, tree, settings);
  const groups = await withOldClonesWhole(ctx, tree, settings, groupPairs(pairs));

  const read = sourceReader(ctx.fs);
  const problems: Problem[] = [];
  for (const clone of await toClones(groups, ctx.change)) {
    problems.push(...toProblems(clone, await read(clone.original.file)));
  }
  return {
    problems: [...oncePerPlace(problems), ...(await unparsableFiles(ctx, files, settings))],
    metrics: { duplicatedPercent: Math.round(duplicatedPercent * 100) / 100 },
  };
}
