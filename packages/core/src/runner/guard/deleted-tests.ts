import type { DeletedTests } from '@sentiness/check-sdk';
import type { Project } from '../../project/project.js';
import { type Sides, sidesOf } from '../../project/sides.js';
import type { Base } from '../../project/snapshot/change.js';

/** Today's code with the base's tests put back, unless that is the base itself. */
export function withDeletedTests(
  project: Project,
  { subject }: Sides,
  base: Base,
  { tests, support }: DeletedTests,
): Sides | undefined {
  const snapshot = new Map(subject);
  for (const path of [...tests, ...support]) {
    const entry = base.snapshot.get(path);
    if (entry !== undefined) snapshot.set(path, entry);
  }
  const sides = sidesOf(project, snapshot, base);
  return sides.differences.length > 0 ? sides : undefined;
}
