// An incremental run misses what follows when an unchanged import leads to another file than it did.
import { isRecord } from '@sentiness/kit';
import * as z from 'zod/mini';

const ids = z.array(z.number());
const infoSchema = z.object({
  fileNames: z.array(z.string()),
  fileInfos: z.array(z.union([z.string(), z.object({ version: z.optional(z.string()) })])),
  fileIdsList: z.optional(z.array(ids)),
  referencedMap: z.optional(z.array(ids)),
});

type File = { readonly version: string | undefined; readonly references: readonly string[] };

function filesIn(buildInfo: string): ReadonlyMap<string, File> {
  const json: unknown = JSON.parse(buildInfo);
  // Before TypeScript 5.6 it lies one level down.
  const info = infoSchema.safeParse((isRecord(json) && json.program) || json).data;
  if (info === undefined) return new Map();
  const { fileNames, fileInfos, fileIdsList = [], referencedMap = [] } = info;
  // Ids count from 1.
  const lists = new Map(referencedMap.map(([file, list = 0]) => [file, fileIdsList[list - 1]]));
  return new Map(
    fileInfos.map((one, index) => {
      const references = (lists.get(index + 1) ?? []).map((id) => fileNames[id - 1] ?? '').sort();
      return [
        fileNames[index] ?? '',
        { version: typeof one === 'string' ? one : one.version, references },
      ];
    }),
  );
}

/** Whether a compiler's own command, in getting from one state to the other, may have missed an error. */
export function hasRedirectedImports(
  before: string | undefined,
  after: string | undefined,
): boolean {
  if (!before || !after || before === after) return false;
  const now = filesIn(after);
  return [...filesIn(before)].some(([name, { version, references }]) => {
    const file = now.get(name);
    if (file === undefined || file.references.join() === references.join()) return false;
    return (
      file.version === version ||
      references.some((one) => !now.has(one) && !one.includes('node_modules'))
    );
  });
}
