import { expect, it } from 'vitest';
import { changedExports } from './exports.js';

it.each([
  ['export function a(x) {}', 'export function a(x, y) {}', ['a changed']],
  ['export const a = 1, b = 2;', 'export const a = 1, b = 3;', ['b changed']],
  ['export const a = 1;', 'export const b = 1;', ['a removed', 'b added']],
  ['export const a = 1;', '\n\nexport const a =\n  1;', []],
  ['export type A = { x: 1 };', 'export type A = { x?: 1 };', ['A changed']],
  ['export interface A {}', 'export interface A { x: 1 }', ['A changed']],
  ['export const { a, b } = one;', 'export const { a } = one;', ['a changed', 'b removed']],
  ['export default () => 1;', 'export default () => 2;', ['default changed']],
  ['const x = 1; export { x as a };', 'const x = 2; export { x as a };', ['a changed']],
  ["export { a, b } from './x';", "export { a } from './x';", ['b removed']],
  ["export { a } from './x';", "export { a } from './y';", ['a changed']],
  ["export * from './x';", '', ['* removed']],
  [
    "import x from './x'; export const a = x;",
    "import x from './y'; export const a = x;",
    ['a changed'],
  ],
  [
    'const k = 1; function f() { return k; } export const a = f, b = 0;',
    'const k = 2; function f() { return k; } export const a = f, b = 0;',
    ['a changed'],
  ],
  ['exports.a = 1; exports.b = 1;', 'exports.a = 2; exports.b = 1;', ['a changed']],
  [
    'let a = 1, b; module.exports = { a, b };',
    'let a = 2, b; module.exports = { a, b };',
    ['a changed'],
  ],
  ['module.exports = () => 1; run();', 'module.exports = () => 2; run();', ['default changed']],
  ['export const a = 1;', 'export const a = (;', ['a removed']],
])('tells what changes from `%s` to `%s`', (before, after, expected) => {
  const changed = changedExports('index.ts', before, after);
  expect(changed.map(({ name, status }) => `${name} ${status}`)).toEqual(expected);
});
