import { describe, expect, it } from 'vitest';
import { addCommand, packageManagerOf } from './index.js';

describe('the package manager of a project', () => {
  it.each([
    [['pnpm-lock.yaml'], undefined, 'pnpm'],
    [['package-lock.json'], undefined, 'npm'],
    [['npm-shrinkwrap.json'], undefined, 'npm'],
    [['yarn.lock'], undefined, 'yarn'],
    [['yarn.lock', '.yarnrc.yml'], undefined, 'yarn-berry'],
    [['yarn.lock', '.yarnrc.yml'], 'yarn@1.22.22', 'yarn'],
    [['bun.lock'], undefined, 'bun'],
    [['bun.lockb'], undefined, 'bun'],
    [['yarn.lock', 'package-lock.json', 'pnpm-lock.yaml'], undefined, 'pnpm'],
    [['yarn.lock', 'package-lock.json'], 'yarn@4.1.0+sha512.abc', 'yarn-berry'],
    [['package-lock.json'], 'pnpm@10.0.0', 'npm'],
    [[], 'pnpm@10.0.0', 'pnpm'],
    [[], 'cargo@1.0.0', undefined],
    [['package.json', 'app/yarn.lock'], undefined, undefined],
  ])('with %j and the field %s is %s', (files, field, manager) => {
    expect(packageManagerOf(files, field)).toBe(manager);
  });
});

describe('the add command', () => {
  it.each([
    ['npm', 'npm add -D a b@2'],
    ['pnpm', 'pnpm add -D -w a b@2'],
    ['yarn', 'yarn add -D -W a b@2'],
    ['yarn-berry', 'yarn add -D a b@2'],
    ['bun', 'bun add -D a b@2'],
  ])('of %s reaches the root of a workspace', (manager, command) => {
    const options = { section: 'devDependencies', isWorkspaceRoot: true };
    expect(addCommand(manager, ['a', 'b@2'], options)).toEqual(command.split(' '));
  });

  it('has no flags by default', () => {
    expect(addCommand('pnpm', ['a'])).toEqual(['pnpm', 'add', 'a']);
  });
});
