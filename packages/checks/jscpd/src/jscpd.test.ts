import {
  changeSinceCommit,
  describeContract,
  packageFolder,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { total } from '../test/total.js';
import jscpd from './index.js';

const ONE = { 'src/b.js': total('b') };
const TWO = { ...ONE, 'src/c.js': total('c') };
const CLONE = ['src/c.js:1 warning duplicate-code'];

const projectFor = (alias) => (files) =>
  new TestProject({ '.gitignore': 'node_modules\n', ...files }).install({
    jscpd: packageFolder(alias, import.meta.url),
  });

describe.each([
  ['5', 'jscpd'],
  ['4', 'jscpd-4'],
])('jscpd %s', (major, alias) => {
  const projectWith = projectFor(alias);
  const findingsIn = async (files) => summarize(await runCheck(jscpd, projectWith(files)));

  describeContract(`jscpd ${major}`, jscpd, {
    clean: () => ({ project: projectWith(ONE) }),
    dirty: () => ({ project: projectWith(TWO) }),
    expected: CLONE,
    broken: () => ({ project: projectWith({ ...TWO, '.jscpd.json': '{"minLines": ' }) }),
  });

  it('points at the new copy and names the other, under one fingerprint whichever is new', async () => {
    const project = projectWith({ 'src/c.js': total('c') })
      .commit()
      .write(ONE);
    const [anywhere] = (await runCheck(jscpd, project)).findings;
    const { findings } = await runCheck(jscpd, project, { change: changeSinceCommit(project) });
    expect(findings).toMatchObject([
      {
        location: { file: 'src/b.js', startLine: 1, endLine: 11 },
        message: 'These 11 lines repeat src/c.js:1-11. Share one copy.',
        fingerprint: anywhere.fingerprint,
      },
    ]);
  });

  it.each(['src/a.js', 'src/z.js'])(
    'keeps the old clone as it was beside a third copy in %s',
    async (file) => {
      const project = projectWith(TWO).commit();
      const [old] = (await runCheck(jscpd, project)).findings;
      project.write({ [file]: `// Totals.\n${total('third')}` });
      const { findings } = await runCheck(jscpd, project, { change: changeSinceCommit(project) });
      expect(findings).toEqual([
        old,
        expect.objectContaining({ location: { file, startLine: 2, endLine: 12 } }),
      ]);
    },
  );

  it.each(['src/a.js', 'src/z.js'])(
    'keeps the old clone as it was when %s copies part of it',
    async (file) => {
      const long = (name) =>
        total(name) + total('net').replaceAll('item', 'row').replaceAll('total', 'sum');
      const project = projectWith({ 'src/b.js': long('b'), 'src/c.js': long('c') }).commit();
      const [old] = (await runCheck(jscpd, project)).findings;
      project.write({ [file]: total('third') });
      const { findings } = await runCheck(jscpd, project, { change: changeSinceCommit(project) });
      expect(findings).toContainEqual(old);
      expect(findings.map(({ location }) => location.file).sort()).toEqual(
        [file, 'src/c.js'].sort(),
      );
    },
  );

  it('does not blame the pieces of an old clone that an edit cut, but a new copy of one', async () => {
    const net = total('net').replaceAll('item', 'row').replaceAll('total', 'sum');
    const long = total('gross') + net;
    const project = projectWith({ 'src/b.js': long, 'src/c.js': long }).commit();
    const severities = async () => {
      const result = await runCheck(jscpd, project, { change: changeSinceCommit(project) });
      return result.findings.map(({ severity }) => severity);
    };
    project.replace('src/b.js', net, `audit();\n${net}`);
    expect(await severities()).toEqual(['info', 'info']);
    project.append('src/b.js', total('third'));
    expect(await severities()).toContain('warning');
  });

  it('does not blame a clone that only a reformat made long enough', async () => {
    const files = (write) => ({ 'src/b.js': write('b'), 'src/c.js': write('c') });
    const project = projectWith(files((name) => total(name).replaceAll('\n', ' ')));
    project.commit().write(files(total));
    const result = await runCheck(jscpd, project, { change: changeSinceCommit(project) });
    expect(summarize(result)).toEqual(['src/c.js:1 info duplicate-code']);
  });

  it('blames the copied lines that lengthen an old clone', async () => {
    const net = total('net').replaceAll('item', 'row').replaceAll('total', 'sum');
    const project = projectWith({ ...TWO, 'src/b.js': total('b') + net }).commit();
    const change = changeSinceCommit(project.append('src/c.js', net));
    expect(summarize(await runCheck(jscpd, project, { change }))).toEqual([
      ...CLONE,
      'src/c.js:12 warning duplicate-code',
    ]);
  });

  it('finds clones in long, large and oddly named or encoded files, and in components', async () => {
    const padding = `/*${`${' '.repeat(1000)}\n`.repeat(1100)}*/\n`;
    const component = (name) => `<script>\n${total(name).replaceAll('item', 'row')}</script>\n`;
    expect(
      await findingsIn({
        '-a.js': total('a'),
        'src/é [id].js': `\uFEFF// 😀\n${total('b')}`.replaceAll('\n', '\r\n'),
        'src/long.js': padding + total('c'),
        'x.vue': component('x'),
        'y.vue': component('y'),
      }),
    ).toEqual([
      'src/long.js:1102 warning duplicate-code',
      'src/é [id].js:2 warning duplicate-code',
      'y.vue:2 warning duplicate-code',
    ]);
  });

  it('compares only the listed code, and no ignore file of its own hides any', async () => {
    const project = projectWith({
      ...TWO,
      '.ignore': 'src/c.js\n',
      'node_modules/x/index.js': total('x'),
      'dist/b.js': total('b'),
      'README.md': `\`\`\`js\n${total('shown')}\`\`\`\n`,
    });
    const files = project.list().filter((file) => !file.startsWith('dist/'));
    expect(summarize(await runCheck(jscpd, project, { files }))).toEqual(CLONE);
  });

  it('obeys what the config says of clones, and not what it says of reports', async () => {
    const config =
      '\uFEFF{ // Ours.\r\n"path": ["src"], "ignore": ["src/made/**"], "threshold": 0, "exitCode": 7, "reporters": ["html"],}';
    expect(
      await findingsIn({
        ...TWO,
        'src/made/d.js': total('d'),
        'lib/e.js': total('e'),
        '.jscpd.json': config,
      }),
    ).toEqual(CLONE);
    expect(
      await findingsIn({
        ...TWO,
        'package.json': { jscpd: { 'min-lines': 12 } },
        'src/d.js': `${'\n'.repeat(12)}${total('d').replaceAll('item', 'row')}`,
      }),
    ).toEqual([]);
  });

  it('reports the syntax error that can hide the clones of a file', async () => {
    expect(await findingsIn({ ...ONE, 'src/c.js': `${total('c')}const = = (;\n` })).toContain(
      'src/c.js:12 error syntax-error',
    );
  });

  it.each([
    ['nothing left to scan', { ignore: ['**/*'] }, /no code/],
    ['a path that is not there', { path: ['lib'] }, /no code in "lib"/],
    ['a count that is no number', { minLines: 'few' }, /minLines/],
    ['an unknown mode', { mode: 7 }, /mode/i],
  ])('cannot judge with %s', async (_, config, message) => {
    const result = await runCheck(jscpd, projectWith({ ...TWO, '.jscpd.json': config }));
    expect(result.errorMessage).toMatch(message);
  });
});

it('compares JavaScript with TypeScript under jscpd 5', async () => {
  const result = await runCheck(jscpd, projectFor('jscpd')({ ...ONE, 'src/c.ts': total('c') }));
  expect(summarize(result)).toEqual(['src/c.ts:1 warning duplicate-code']);
  expect(result.metrics.duplicatedPercent).toBeGreaterThan(0);
});
