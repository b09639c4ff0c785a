import { mayBeLinted } from '@sentiness/kit';
import { type Project, withProject } from '../../project/project.js';
import { hasSameContent, projectFilesOf } from '../../project/snapshot/snapshot.js';
import { asFormatted, formatFiles, readTexts } from '../baseline/format-files.js';

/**
 * Gives a function that formats whatever has been written since now. A file that was not formatted
 * before is left as it is: the rest of it is not ours to rewrite.
 */
export function writtenFileFormatter(project: Project): () => Promise<void> {
  const { workingTree: start, repository } = project;
  const onlyOnDisk = projectFilesOf(start).filter((file) => start.get(file)?.source === 'disk');
  const uncommitted = readTexts(project, onlyOnDisk.filter(mayBeLinted));
  const textAtStart = (file: string): string =>
    uncommitted.get(file) ?? repository?.git.blobText(start.get(file)?.id ?? '') ?? '';
  return () =>
    withProject(project.host, async (now) => {
      const written = projectFilesOf(now.workingTree).filter(
        (file) => mayBeLinted(file) && !hasSameContent(start, now.workingTree, file),
      );
      const before = new Map(
        written.filter((file) => start.has(file)).map((file) => [file, textAtStart(file)]),
      );
      const tidied = await asFormatted(now, before);
      // Git may hold a file with other line endings than the working tree has.
      const lines = (text = ''): string => text.replaceAll('\r\n', '\n');
      await formatFiles(
        now,
        written.filter((file) => lines(tidied.get(file)) === lines(before.get(file))),
      );
    });
}
