import { resolve } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { fileURLToPath } from 'node:url';
import { CheckFailure, type Location } from '@sentiness/check-sdk';
import type { SourceReader } from '@sentiness/kit';
import { position, type Run } from './format.js';
import type { ArtifactLocation, SarifResult, SarifRun } from './sarif-schema.js';

function pathOfUrl(uri: string, tool: string): string {
  try {
    return fileURLToPath(uri);
  } catch (cause) {
    throw new CheckFailure(`${tool} reported on ${uri}, which is no local file.`, { cause });
  }
}

async function pathOf(
  { uri = '', uriBaseId = '' }: ArtifactLocation,
  bases: Readonly<Record<string, ArtifactLocation>>,
  run: Run,
): Promise<string> {
  if (/^file:/i.test(uri)) return pathOfUrl(uri, run.name);
  // A base that the log leaves open, as %SRCROOT% often is, is the folder that the tool ran in.
  const { [uriBaseId]: base, ...otherBases } = bases;
  const folder = base === undefined ? run.folder : await pathOf(base, otherBases, run);
  // Some tools, Biome among them, write a plain path where a URI belongs.
  const [decoded, plain] = [resolve(folder, percentDecode(uri)), resolve(folder, uri)];
  return decoded === plain || (await run.ctx.fs.exists(decoded)) ? decoded : plain;
}

/** A result's first place. One that has none is put on the folder that the tool ran in. */
export async function locate(
  result: SarifResult,
  sarif: SarifRun,
  run: Run,
  read: SourceReader,
): Promise<Location> {
  const { artifactLocation, region = {} } = result.locations?.[0]?.physicalLocation ?? {};
  const listed = sarif.artifacts?.[artifactLocation?.index ?? -1]?.location;
  const artifact = artifactLocation?.uri === undefined ? listed : artifactLocation;
  if (artifact === undefined) return { file: run.folder };
  const file = await pathOf(artifact, sarif.originalUriBaseIds ?? {}, run);
  const startLine = position(region.startLine);
  if (startLine === undefined) return { file };

  const endLine = position(region.endLine) ?? startLine;
  const source = sarif.columnKind === 'unicodeCodePoints' ? await read(file) : undefined;
  const inUtf16 = (line: number, column: number | undefined): number | undefined => {
    if (source === undefined || column === undefined) return column;
    const before = [...source.line(line)].slice(0, column - 1);
    return column + before.filter((character) => character.length > 1).length;
  };
  return {
    file,
    startLine,
    startColumn: inUtf16(startLine, position(region.startColumn)),
    endLine,
    endColumn: inUtf16(endLine, position(region.endColumn)),
  };
}
