// The bundled libraries' licences ask that their notices go wherever their code does.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const PACKAGE_FOLDER = /^(?:[\w-]{2,}:)?(.*node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+)/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0 && !license)
    throw new Error(`${name} has no licence, so it cannot be bundled.`);
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** One plugin for all builds, which adds each build's libraries to `file`. */
export function licenceNotices(file: string): Plugin {
  const notices = new Set<string>();
  return {
    name: 'licence-notices',
    setup(build) {
      build.onEnd(({ metafile }) => {
        const inputs = Object.keys(metafile?.inputs ?? {});
        for (const folder of new Set(
          inputs.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[1] ?? []),
        ))
          notices.add(noticeOf(folder));
        const parts = ['Sentiness contains code from these packages.', ...[...notices].sort()];
        writeFileSync(file, `${parts.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
      });
    },
  };
}
