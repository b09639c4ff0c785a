import type { PolicyFile } from '@sentiness/check-sdk';
import picomatch from 'picomatch';
import { isInsideProject } from '../snapshot/project.js';

export type PolicyMatcher = (path: string) => PolicyFile | undefined;

const IN_A_PARENT_FOLDER = /^(\.\.\/)+[^/]+$/;

/** Finds the declaration that makes a path policy. Names also match in the folders above. */
export function policyMatcher(declared: readonly PolicyFile[]): PolicyMatcher {
  const patterns = declared.map((rule) => {
    const glob = typeof rule === 'string' ? rule : rule.file;
    const pattern = picomatch.makeRe(glob, { dot: true, windows: false });
    return { rule, isName: !glob.includes('/'), pattern };
  });
  return (path) => {
    const name = path.slice(path.lastIndexOf('/') + 1);
    for (const { rule, isName, pattern } of patterns) {
      if (!pattern.test(isName ? name : path)) continue;
      if (!isName || isInsideProject(path) || IN_A_PARENT_FOLDER.test(path)) return rule;
    }
    return undefined;
  };
}
