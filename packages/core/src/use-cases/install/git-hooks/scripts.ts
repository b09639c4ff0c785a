// Hooks that are script files: git's own, and husky's.
import { isUtf8 } from 'node:buffer';
import { chmodSync, existsSync, lstatSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decode, lstatIfPresent, readBytesIfPresent } from '@sentiness/kit/disk';
import { readText, uneditable, writeText } from '@sentiness/kit/editing';
import type { GitHook, HookManager, HookSite } from './manager.js';
import { earlyExitIn, hasShellPart, withoutShellPart, withShellPart } from './shell-part.js';

const SHEBANG = '#!/bin/sh\n';
const SHELL_SHEBANG = /^#!.*\b(ba|da|k|z)?sh\b/;
const SET_ASIDE = '.before-sentiness';
const CALL_SET_ASIDE = `${SHEBANG}[ ! -x "$0${SET_ASIDE}" ] || exec "$0${SET_ASIDE}" "$@"\n`;
const EXECUTABLE = 0o111;

export function scriptAt(file: string): string {
  return decode(readBytesIfPresent(file) ?? Buffer.alloc(0));
}

export function isExecutable(file: string): boolean {
  return process.platform === 'win32' || (statSync(file).mode & EXECUTABLE) !== 0;
}

/** Not a link, a program in another language, or a hook that someone has switched off. */
function takesShellLines(file: string): boolean {
  const bytes = readBytesIfPresent(file);
  if (bytes === undefined || !lstatSync(file).isFile() || !isExecutable(file)) return false;
  const script = decode(bytes);
  const isShell = SHELL_SHEBANG.test(script) || !script.startsWith('#!');
  return isShell && isUtf8(bytes) && !bytes.includes(0);
}

/** Moves a hook that we cannot add to, and puts a script that calls it in its place. */
function setAside(file: string): void {
  if (existsSync(file + SET_ASIDE)) {
    throw uneditable(file, `${file}${SET_ASIDE} is in the way. Delete or rename one of the two.`);
  }
  renameSync(file, file + SET_ASIDE);
  writeText(file, CALL_SET_ASIDE);
}

/** Scripts that `sh` is told to read, as husky's are. They need no shebang and no mode. */
export function sourcedScripts(site: HookSite, folder: string): HookManager {
  const fileOf = (hook: GitHook): string => join(folder, hook);
  return {
    fileOf,
    installed(hook) {
      const script = scriptAt(fileOf(hook));
      return hasShellPart(site, fileOf(hook), script) ? script : undefined;
    },
    obstacle: (hook) => earlyExitIn(site, fileOf(hook), scriptAt(fileOf(hook))),
    add: (hook) =>
      writeText(fileOf(hook), withShellPart(site, hook, fileOf(hook), readText(fileOf(hook)))),
    remove: (hook) =>
      writeText(fileOf(hook), withoutShellPart(site, fileOf(hook), readText(fileOf(hook)))),
  };
}

/** Scripts that git starts itself. */
export function executableScripts(site: HookSite, folder: string): HookManager {
  const scripts = sourcedScripts(site, folder);
  return {
    ...scripts,
    add(hook) {
      const file = scripts.fileOf(hook);
      if (lstatIfPresent(file) === undefined) writeText(file, SHEBANG);
      else if (!scripts.installed(hook) && !takesShellLines(file)) setAside(file);
      const hasChanged = scripts.add(hook) || !isExecutable(file);
      if (!isExecutable(file)) chmodSync(file, statSync(file).mode | EXECUTABLE);
      return hasChanged;
    },
    remove(hook) {
      const file = scripts.fileOf(hook);
      if (!scripts.installed(hook)) return false;
      scripts.remove(hook);
      const rest = readText(file);
      if (rest === SHEBANG) writeText(file, '');
      if (rest === CALL_SET_ASIDE && lstatIfPresent(file + SET_ASIDE)) {
        renameSync(file + SET_ASIDE, file);
      }
      return true;
    },
  };
}
