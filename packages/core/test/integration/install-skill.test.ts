import { lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { CONFIG } from '../support/projects.js';
import { bareProject, contentsOf, manifest } from '../support/unadopted.js';

describe('install-skill', () => {
  it("writes each agent's file once", async () => {
    const project = bareProject();
    const first = await sentiness(project, ['install-skill', '--agent=all'], { cwd: 'src' });
    expect(first.json.skills).toEqual([
      { agent: 'claude-code', targetPath: 'CLAUDE.md', changed: true },
      {
        agent: 'claude-code-skill',
        targetPath: '.claude/skills/sentiness/SKILL.md',
        changed: true,
      },
      { agent: 'codex', targetPath: 'AGENTS.md', changed: true },
      { agent: 'gemini', targetPath: 'GEMINI.md', changed: true },
      { agent: 'cursor', targetPath: '.cursor/rules/sentiness.mdc', changed: true },
      { agent: 'copilot', targetPath: '.github/skills/sentiness/SKILL.md', changed: true },
      { agent: 'opencode', targetPath: '.opencode/skills/sentiness/SKILL.md', changed: true },
      { agent: 'pi', targetPath: '.pi/skills/sentiness/SKILL.md', changed: true },
    ]);
    const written = contentsOf(project);
    const second = await sentiness(project, ['install-skill', '--agent=all', '--format=text']);
    expect(second.stdout.match(/is up to date/g)).toHaveLength(8);
    expect(contentsOf(project)).toEqual(written);
  });

  it('follows the config and the package manager', async () => {
    const project = bareProject({
      [CONFIG]: { agents: ['gemini'], baseline: { path: 'debt.json' } },
      'package.json': manifest({ devDependencies: { sentiness: '*' } }),
      'pnpm-lock.yaml': '',
    });
    const { json } = await sentiness(project, ['install-skill', '--agent=all']);
    expect(json.skills).toEqual([{ agent: 'gemini', targetPath: 'GEMINI.md', changed: true }]);
    expect(project.read('GEMINI.md')).toContain('`pnpm exec sentiness check ');
    expect(project.read('GEMINI.md')).toContain('`debt.json`');
  });

  it('keeps a BOM and CRLF line ends', async () => {
    const notes = '\uFEFF# Notes\r\n\r\nMine.\r\n';
    const project = bareProject({ 'AGENTS.md': notes });
    await sentiness(project, ['install-skill', '--agent=codex']);
    expect(project.read('AGENTS.md').startsWith(`${notes}\r\n<!-- sentiness:start`)).toBe(true);
    expect(project.read('AGENTS.md')).not.toMatch(/[^\r]\n/);
    const { json } = await sentiness(project, ['install-skill', '--agent=codex']);
    expect(json.skills[0].changed).toBe(false);
  });

  it.skipIf(process.platform === 'win32')('writes through a link between two files', async () => {
    const project = bareProject({ 'AGENTS.md': '# Notes\n' });
    symlinkSync('AGENTS.md', project.path('CLAUDE.md'));
    await sentiness(project, ['install-skill', '--agent=claude-code,codex']);
    expect(lstatSync(project.path('CLAUDE.md')).isSymbolicLink()).toBe(true);
    expect(project.read('AGENTS.md').match(/sentiness:start/g)).toHaveLength(1);
  });

  it.each([
    ['damaged markers', Buffer.from('<!-- sentiness:start -->\nMine\n'), 'markers are damaged'],
    ['UTF-16', Buffer.from('\uFEFF# Notes\n', 'utf16le'), 'not UTF-8'],
  ])('writes no file when one has %s', async (_, bytes, cause) => {
    const project = bareProject({ 'GEMINI.md': bytes });
    const result = await sentiness(project, ['install-skill', '--agent=all']);
    expect(result).toMatchObject({ exitCode: 3, stderr: expect.stringContaining('GEMINI.md') });
    expect(result.json.error.message).toContain(cause);
    expect(readFileSync(project.path('GEMINI.md'))).toEqual(bytes);
    expect(project.git('status', '--porcelain')).toBe('');
  });

  it.each([
    [{ 'AGENTS.override.md': 'Mine\n' }, 'reads AGENTS.override.md in place of AGENTS.md'],
    [{ 'AGENTS.md': 'A long file.\n'.repeat(3000) }, 'only the first 32 KiB'],
  ])('warns when the agent would not read it', async (files, warning) => {
    const args = ['install-skill', '--agent=codex', '--format=text'];
    expect((await sentiness(bareProject(files), args)).stdout).toContain(warning);
  });

  it.each([
    [[], 'Name an agent'],
    [['--agent=codx'], 'Did you mean "codex"?'],
  ])('refuses %j', async (flags, message) => {
    const result = await sentiness(bareProject(), ['install-skill', ...flags]);
    expect(result).toMatchObject({ exitCode: 3, stderr: expect.stringContaining(message) });
  });
});
