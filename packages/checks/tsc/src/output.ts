import { isAbsolute } from 'node:path';

export type Diagnostic = {
  /** Such as `TS2322`. */
  readonly code: string;
  readonly message: string;
  readonly place?: { readonly file: string; readonly line: number; readonly column: number };
};

export type CompilerOutput = {
  readonly diagnostics: readonly Diagnostic[];
  /** The files that the compiler loaded. That it lists any shows that it really ran. */
  readonly files: readonly string[];
};

const DIAGNOSTIC = /^(?:(\S.*?)\((\d+),(\d+)\): )?error (TS\d+): (.*(?:\r?\n .*)*)/gm;

export function parseOutput(stdout: string): CompilerOutput {
  const diagnostics = Array.from(
    stdout.matchAll(DIAGNOSTIC),
    ([, file, line, column, code = '', text = '']): Diagnostic => ({
      code,
      message: text.replace(/\r?\n +/g, ' '),
      ...(file !== undefined && { place: { file, line: Number(line), column: Number(column) } }),
    }),
  );
  return {
    diagnostics,
    files: stdout
      .split(/\r?\n/)
      .filter((line) => isAbsolute(line) && !/\): error TS\d+: /.test(line)),
  };
}

/** TS18002 is an empty `files` list, and TS18003 an `include` that matches nothing. */
export function hasNoInputs({ diagnostics }: CompilerOutput): boolean {
  return diagnostics.some(({ code }) => code === 'TS18002' || code === 'TS18003');
}

export function formatDiagnostic({ place, code, message }: Diagnostic): string {
  return `${place ? `${place.file}:${place.line}: ` : ''}${code}: ${message}`;
}
