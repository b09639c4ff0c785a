// Prettier's own command line, kept loaded. Each request brings a new copy of the files.
import fs from 'node:fs';
import { Session } from 'node:inspector';
import { syncBuiltinESMExports } from 'node:module';
import { join, parse, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isWithin } from '@sentiness/kit';
import { intercept } from '@sentiness/kit/programs/disk';
import { type Surroundings, serve } from '@sentiness/kit/programs/serve';

export type Request = {
  /** The module that exports `run`. */
  readonly cli: string;
  readonly flags: readonly string[];
  readonly paths: readonly string[];
  /** If a plugin may read other files: the real folder that the current one is a copy of. */
  readonly original: string | undefined;
};

type Answer = { stdout: string; stderr: string; readonly written: [path: string, text: string][] };

/** Node reads an ES module out of our hearing. */
function hearModules({ disk }: Surroundings): Session {
  const session = new Session();
  session.connect();
  session.on('Debugger.scriptParsed', ({ params: { url } }) => {
    const { listener } = disk;
    if (url.startsWith('file:'))
      disk.heardBy(undefined, () => listener?.('read', fileURLToPath(url)));
  });
  session.post('Debugger.enable');
  session.post('Debugger.setSkipAllPauses', { skip: true });
  return session;
}

serve<Request>((surroundings) => {
  const { disk, held } = surroundings;
  const state: { answer?: Answer; targets?: ReadonlySet<string>; session?: Session } = {};
  for (const name of ['stdout', 'stderr'] as const) {
    intercept(process[name], 'write', (_, [text]) => {
      if (state.answer) state.answer[name] += String(text);
      return true;
    });
  }
  // A worker that is killed must leave no file half written for the run that takes over.
  intercept(fs.promises, 'writeFile', async (call, args) => {
    const path = resolve(String(args[0]));
    if (!state.targets?.has(path)) return call(args);
    return void state.answer?.written.push([path, String(args[1])]);
  });
  syncBuiltinESMExports();

  return async ({ cli, flags, paths, original }) => {
    const answer: Answer = { stdout: '', stderr: '', written: [] };
    const targets = new Set(paths.map((path) => resolve(path)));
    Object.assign(state, { answer, targets });
    if (original !== undefined) {
      state.session ??= hearModules(surroundings);
      const { root } = parse(original);
      const top = process.cwd().slice(0, -relative(root, original).length - 1);
      disk.listener = (use, path) => {
        if (use === 'read' && !targets.has(path))
          held.note(use, isWithin(top, path) ? join(root, relative(top, path)) : path);
      };
    }
    const loaded = await import(pathToFileURL(cli).href);
    await (loaded.default ?? loaded).run([...flags, ...paths]);
    return { ...answer, exitCode: Number(process.exitCode ?? 0) };
  };
});
