import { existsSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ancestors, projectPath } from '@sentiness/kit';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';
import { CONFIG_FILES, JSON_CONFIG, OWN_FOLDER, PLAIN_CONFIG } from '../../model/own-paths.js';

const BaselineSettingSchema = z.object({ baseline: z.object({ path: z.string() }) });

/** Only a JSON config is read for it: running a JavaScript one would cost too much here. */
function baselinePathOf(root: string): string {
  const read = (name: string): Buffer | undefined => readBytesIfPresent(join(root, name));
  const text = (read(JSON_CONFIG) ?? read(PLAIN_CONFIG))?.toString();
  const setting = BaselineSettingSchema.safeParse(jsonObjectIn(text));
  return setting.data?.baseline.path.replaceAll('\\', '/') ?? `${OWN_FOLDER}/baseline.json`;
}

/** The files and folders that only a person should change, relative to the project root. */
export function protectedPaths(root: string): readonly string[] {
  return [...CONFIG_FILES, projectPath(root, baselinePathOf(root)), `${OWN_FOLDER}/review`];
}

/** Resolves the links in a path that need not exist yet. */
function realPath(path: string): string {
  const existing = ancestors(path).find((ancestor) => existsSync(ancestor));
  return existing ? join(realpathSync.native(existing), relative(existing, path)) : path;
}

/** The path in the project, if writing or deleting `file` would change one of `guarded`. */
export function protectedTarget(
  root: string,
  guarded: readonly string[],
  file: string,
): string | undefined {
  const path = projectPath(realPath(root), realPath(file));
  // macOS and Windows ignore case.
  const folded = `${path.toLowerCase()}/`;
  const isProtected =
    folded === `${OWN_FOLDER}/` ||
    guarded.some((one) => folded.startsWith(`${one.toLowerCase()}/`));
  return isProtected ? path : undefined;
}
