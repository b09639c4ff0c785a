// Which of a project's checking scripts the gate stands in for, in words.
import { groupBy, plural } from '@sentiness/kit';

/** A config entry that runs a script: as it is, or through a check that follows it once it is named. */
export type ScriptEntry = {
  readonly id: string;
  readonly entry:
    | {
        readonly use: 'command';
        readonly run: readonly string[];
        readonly format: 'exit-code';
        readonly folder?: string;
        readonly tier?: 'slow';
      }
    | { readonly use: string; readonly tier: 'slow'; readonly scripts: readonly string[] };
};

export type ScriptCoverage = {
  readonly folder: string;
  readonly name: string;
  /** The enabled checks that do some of its work. */
  readonly coveredBy: readonly string[];
  /** Why they do not do all of it. */
  readonly gaps: readonly string[];
  /** The checks that would close a gap, and are not enabled. */
  readonly enable: readonly string[];
  /** Absent if nothing is left for it to do, or if the script must not be run as a check. */
  readonly asCommand?: ScriptEntry | undefined;
};

type CoverageLine = {
  readonly isCovered: boolean;
  readonly message: string;
  readonly remedy?: string | undefined;
};

const MAX_NAMED = 3;

export function nameOfScript({ folder, name }: Pick<ScriptCoverage, 'folder' | 'name'>): string {
  return folder === '.' ? `"${name}"` : `"${name}" in ${folder}`;
}

/** Many packages have a script of one name. */
export function namesOfScripts(scripts: readonly ScriptCoverage[]): string {
  return [...groupBy(scripts, ({ name }) => name)]
    .flatMap(([name, same]) =>
      same.length > MAX_NAMED
        ? `"${name}" in ${plural(same.length, 'package')}`
        : same.map(nameOfScript),
    )
    .join(', ');
}

function remedyFor(alike: readonly ScriptCoverage[]): string | undefined {
  const enable = [...new Set(alike.flatMap((script) => script.enable))];
  const commands = alike.flatMap(({ asCommand }) => asCommand ?? []);
  const [first] = commands;
  const left = commands.length - MAX_NAMED;
  const lines = [
    enable.length > 0 && `Run \`sentiness init --checks=${enable.join()}\`.`,
    first &&
      `To run it ${'run' in first.entry ? 'as it is' : 'in the slow tier'}, add this to "checks", as \`sentiness init --checks=${first.id}\` does:`,
    ...commands.slice(0, MAX_NAMED).map(({ id, entry }) => `"${id}": ${JSON.stringify(entry)}`),
    left > 0 && `\`sentiness plan --format=json\` has the other ${left}.`,
  ];
  return lines.filter(Boolean).join('\n') || undefined;
}

/** One line for all the scripts that fare alike, the covered ones first. */
export function coverageLines(scripts: readonly ScriptCoverage[]): readonly CoverageLine[] {
  const groups = groupBy(
    scripts.toSorted((a, b) => Math.sign(a.gaps.length) - Math.sign(b.gaps.length)),
    ({ coveredBy, gaps }) => JSON.stringify([coveredBy, gaps]),
  );
  return [...groups.values()].map((alike) => {
    const { coveredBy = [], gaps = [] } = alike[0] ?? {};
    const [noun, each] = alike.length > 1 ? ['scripts', 'Each'] : ['script', 'It'];
    const [names, checks] = [`the ${noun} ${namesOfScripts(alike)}`, coveredBy.join(', ')];
    if (gaps.length === 0) return { isCovered: true, message: `Covered by ${checks}: ${names}.` };
    const state = checks ? `Covered only in part, by ${checks}` : 'Not covered';
    const message = `${state}: ${names}. ${each} ${gaps.join(', and ')}.`;
    return { isCovered: false, message, remedy: remedyFor(alike) };
  });
}
