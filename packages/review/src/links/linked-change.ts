// A linked repository's change, with the project's uses of each export beside the hunk that changes it.
import { groupBy, plural } from '@sentiness/kit';
import { type ReviewFile, readChangedFiles } from '../change/changed-files.js';
import { isScript } from '../change/formatting.js';
import type { Hunk } from '../change/hunks.js';
import type { Settings } from '../options.js';
import type { Link } from '../settings.js';
import { hashOf } from '../text.js';
import { linkedPath, MAX_FILE_BYTES, type Tree } from '../tree.js';
import { type ChangedExport, changedExports } from './exports.js';
import { importersOf, publicNames, type Use, usesOf } from './uses.js';

type UsedExport = ChangedExport & { readonly file: string; readonly uses: readonly Use[] };

export type LinkedChange = {
  readonly link: Link;
  /** Under the names that the review gives them. */
  readonly files: readonly ReviewFile[];
  readonly exports: readonly UsedExport[];
};

const LINES_AROUND = 3;
/** The part of a prompt that the uses beside one hunk may fill. */
const USES_SHARE = 0.15;

function describeUses(uses: readonly Use[]): readonly string[] {
  return [...groupBy(uses, ({ importer }) => importer)].flatMap(([{ path, lines }, inFile]) => {
    const around = inFile.flatMap(({ line }) =>
      Array.from({ length: 2 * LINES_AROUND + 1 }, (_, index) => line - LINES_AROUND + index),
    );
    const shown = [...new Set(around)].filter((line) => line >= 1 && line <= lines.length);
    return [`In ${JSON.stringify(path)}:`, ...shown.map((line) => ` ${line}| ${lines[line - 1]}`)];
  });
}

/** All exports are named before any use is shown, so that a cut loses only code. */
function withUses(hunk: Hunk, exports: readonly UsedExport[], maxChars: number): Hunk {
  if (exports.length === 0) return hunk;
  const uses = exports.flatMap((one) => one.uses).toSorted((a, b) => a.line - b.line);
  const lines = [
    '\n### Exports that this changes, and their uses in the project',
    ...exports.map((one) => `- ${one.name} (${one.status}): ${plural(one.uses.length, 'use')}`),
    ...describeUses(uses),
  ];
  let size = 0;
  const fitting = lines.filter(({ length }) => {
    size += length + 1;
    return size <= maxChars;
  });
  const cut = fitting.length < lines.length ? ['(The rest is left out.)'] : [];
  return { ...hunk, text: [hunk.text, ...fitting, ...cut].join('\n') };
}

function annotate(file: ReviewFile, exports: readonly UsedExport[], maxChars: number): ReviewFile {
  const homeOf = ({ line, endLine }: UsedExport): Hunk | undefined =>
    file.hunks.find((hunk) => hunk.startLine <= endLine && hunk.endLine >= line) ?? file.hunks[0];
  const byHunk = groupBy(exports, homeOf);
  const hunks = file.hunks.map((hunk) => withUses(hunk, byHunk.get(hunk) ?? [], maxChars));
  // An edit to a use calls for a new look at what it uses.
  return { ...file, hunks, contentHash: hashOf(file.path, file.contentHash, hunks) };
}

export async function readLinkedChange(
  project: Tree,
  link: Link,
  { ignore, maxPromptChars }: Settings,
): Promise<LinkedChange> {
  const { tree, change } = link;
  const importers = await importersOf(project, link.package);
  const namesOf = await publicNames(tree);
  const [files, exports]: [ReviewFile[], UsedExport[]] = [[], []];
  for (const file of await readChangedFiles(tree, change, ignore)) {
    const { path, movedFrom, hunks } = file;
    const name = linkedPath(link, path);
    const changed =
      hunks.length > 0 && isScript(path)
        ? changedExports(
            path,
            (await change.readBase(path)) ?? '',
            (await tree.read(path, MAX_FILE_BYTES)) ?? '',
          )
        : [];
    const used = changed.map((one) => ({
      ...one,
      file: name,
      uses: usesOf(importers, link.package, namesOf(path, one.name)),
    }));
    const named = {
      ...file,
      path: name,
      ...(movedFrom && { movedFrom: linkedPath(link, movedFrom) }),
    };
    files.push(annotate(named, used, maxPromptChars * USES_SHARE));
    exports.push(...used);
  }
  return { link, files, exports };
}
