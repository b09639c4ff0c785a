import { isAbsolute, resolve } from 'node:path';
import { projectPath } from '@sentiness/kit';

export type Diagnostic = {
  /** Such as `TS2322`. */
  readonly code: string;
  readonly message: string;
  readonly place?:
    | { readonly file: string; readonly line: number; readonly column: number }
    | undefined;
};

/** Its paths are absolute. */
export type CompilerOutput = {
  readonly diagnostics: readonly Diagnostic[];
  /** The files that the compiler loaded. That it lists any shows that it really ran. */
  readonly files: readonly string[];
  readonly emitted: readonly string[];
};

const DIAGNOSTIC = /^(?:(\S.*?)\((\d+),(\d+)\): )?error (TS\d+): (.*(?:\r?\n .*)*)/gm;
const EMITTED = 'TSFILE: ';

/** Reads what a compiler that ran in `cwd` printed. */
export function parseOutput(stdout: string, cwd: string): CompilerOutput {
  const diagnostics = Array.from(
    stdout.matchAll(DIAGNOSTIC),
    ([, file, line, column, code = '', text = '']): Diagnostic => ({
      code,
      message: text.replace(/\r?\n +/g, ' '),
      ...(file !== undefined && {
        place: { file: resolve(cwd, file), line: Number(line), column: Number(column) },
      }),
    }),
  );
  const lines = stdout.split(/\r?\n/);
  return {
    diagnostics,
    files: lines
      .filter((line) => isAbsolute(line) && !/\): error TS\d+: /.test(line))
      .map((line) => resolve(line)),
    emitted: lines
      .filter((line) => line.startsWith(EMITTED))
      .map((line) => resolve(cwd, line.slice(EMITTED.length).trim())),
  };
}

/** TS18002 is an empty `files` list, and TS18003 an `include` that matches nothing. */
export function saysNoInputs({ code }: Diagnostic): boolean {
  return code === 'TS18002' || code === 'TS18003';
}

/** An import that leads nowhere leaves no file to watch. */
export function missesModule({ code }: Diagnostic): boolean {
  return /^TS(2307|2882|6305|7016)$/.test(code);
}

/** Sentiness sees a file of the project come, but not one deep inside an installed package. */
export function missesPackage(diagnostic: Diagnostic): boolean {
  return missesModule(diagnostic) && !/^[^']*'\.(?!.*node_modules)/.test(diagnostic.message);
}

export function formatDiagnostic(root: string, { place, code, message }: Diagnostic): string {
  return `${place ? `${projectPath(root, place.file)}:${place.line}: ` : ''}${code}: ${message}`;
}
