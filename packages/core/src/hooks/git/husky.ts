import { basename, dirname, join } from 'node:path';
import { projectPath } from '@sentiness/check-sdk';
import type { HookManager, HookSite } from './manager.js';
import { executableScripts, sourcedScripts } from './scripts.js';

/** Husky 9 points git at the generated folder `_`, inside the folder of the user's scripts. */
export function huskyFolderOf({ hooksFolder }: HookSite): string | undefined {
  if (basename(hooksFolder) === '_') return dirname(hooksFolder);
  return basename(hooksFolder) === '.husky' ? hooksFolder : undefined;
}

/** Up to version 8, git starts the scripts in `folder` itself. */
export function husky(site: HookSite, folder: string, isVersion8: boolean): HookManager {
  const { repository, hooksFolder } = site;
  const relative = projectPath(repository.root, folder);
  const folderArgs = relative === '.husky' ? [] : [relative];
  return {
    ...(isVersion8 ? executableScripts : sourcedScripts)(site, folder),
    generator: {
      packageName: 'husky',
      args: isVersion8 ? ['install', ...folderArgs] : folderArgs,
      cwd: repository.root,
      wrote: () => hooksFolder.startsWith(folder),
      isCurrent: () => hooksFolder === (isVersion8 ? folder : join(folder, '_')),
    },
  };
}
