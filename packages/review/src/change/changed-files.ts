import type { Change, ChangedFile } from '@sentiness/check-sdk';
import { mayBeLinted } from '@sentiness/kit';
import ignore from 'ignore';
import { isOwnPath } from '../folders.js';
import { hashOf } from '../text.js';
import { MAX_FILE_BYTES, type Tree } from '../tree.js';
import { isFormattingOnly, isScript } from './formatting.js';
import { type Hunk, hunksOf } from './hunks.js';

/** Why a file has nothing for a model to read. */
export const EXCLUSIONS = [
  'ignored',
  'binary',
  'link',
  'moved',
  'formatting-only',
  'too-large',
] as const;

export type ReviewFile = ChangedFile & {
  readonly exclusion?: (typeof EXCLUSIONS)[number];
  readonly hunks: readonly Hunk[];
  /** Names both sides of the file. */
  readonly contentHash?: string;
};

const IGNORED_BY_DEFAULT: readonly string[] = [
  ...[
    'package-lock.json',
    'npm-shrinkwrap.json',
    'pnpm-lock.yaml',
    '*.lock',
    'bun.lockb',
    'go.sum',
  ],
  ...['node_modules/', 'vendor/', 'dist/', '/build/', '/coverage/'],
  ...['*.min.js', '*.min.css', '*.map', '*.snap', '*.svg'],
  ...['.env', '.env.*', '.npmrc', '*.pem', '*.key'],
];

async function readFile(tree: Tree, change: Change, file: ChangedFile): Promise<ReviewFile> {
  const { path, status } = file;
  const excluded = (exclusion: (typeof EXCLUSIONS)[number]): ReviewFile => ({
    ...file,
    exclusion,
    hunks: [],
  });
  if (!mayBeLinted(path)) return excluded('binary');
  const after = status === 'deleted' ? '' : await tree.read(path, MAX_FILE_BYTES);
  if (after === undefined) return excluded('too-large');
  const before = status === 'added' ? '' : ((await change.readBase(path)) ?? '');
  // One stray byte must not take a script out of the review.
  if (!isScript(path) && (after || before).includes('\0')) return excluded('binary');
  if (before.length > MAX_FILE_BYTES) return excluded('too-large');
  if (isFormattingOnly(path, before, after)) return excluded('formatting-only');
  return { ...file, hunks: hunksOf(path, before, after), contentHash: hashOf(path, before, after) };
}

/** Every file of the change but our own, each with its hunks or the reason why it has none. */
export async function readChangedFiles(
  tree: Tree,
  change: Change,
  patterns: readonly string[],
): Promise<readonly ReviewFile[]> {
  const ignored = ignore({ allowRelativePaths: true }).add([...IGNORED_BY_DEFAULT, ...patterns]);
  const regularFiles = new Set(tree.files);
  // What comes out of an ignored folder has never been reviewed, so it is as good as new.
  const moves = change.files.filter(({ movedFrom }) => movedFrom && !ignored.ignores(movedFrom));
  const moved = new Set(moves.flatMap(({ path, movedFrom }) => [path, movedFrom]));
  const exclusionOf = ({ path, status }: ChangedFile): ReviewFile['exclusion'] => {
    if (ignored.ignores(path)) return 'ignored';
    if (moved.has(path)) return 'moved';
    // A link may lead out of the project, and is never followed.
    return status === 'deleted' || regularFiles.has(path) ? undefined : 'link';
  };
  const files: ReviewFile[] = [];
  for (const file of change.files.filter(({ path }) => !isOwnPath(path))) {
    const exclusion = exclusionOf(file);
    files.push(exclusion ? { ...file, exclusion, hunks: [] } : await readFile(tree, change, file));
  }
  return files;
}
