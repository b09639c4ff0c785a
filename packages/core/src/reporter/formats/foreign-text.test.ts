import { readJunit } from '@sentiness/kit/junit';
import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { describe, expect, it } from 'vitest';
import { foreignText, rendered, reportSaying } from '../../../test/support/reports.js';
import { sarifRun } from '../../../test/support/sarif.js';
import { FORMATS } from '../render.js';

function forAnyText(format, assertion) {
  const property = fc.asyncProperty(foreignText, async (text) => {
    assertion(await rendered(format, reportSaying(text)), text);
  });
  return fc.assert(property, { seed: 1, numRuns: 200 });
}

/** The output must have the `shape` that it has for a harmless word. */
async function keepsShape(format, shape) {
  const expected = shape(await rendered(format, reportSaying('word')));
  await forAnyText(format, (output) => expect(shape(output)).toEqual(expected));
}

describe("other people's text", () => {
  it.each(FORMATS)('steers no terminal and no CI runner in %s', (format) =>
    forAnyText(format, (output) => {
      expect(output).not.toMatch(/[^\P{Cc}\n\t]|[\u2028\u202E]|##(vso)?\[/u);
      if (format !== 'github') expect(output).not.toMatch(/^\s*::/m);
    }),
  );

  it('survives JSON unchanged', () =>
    forAnyText('json', (output, text) => {
      expect(JSON.parse(output).checks[0].findings[0].message).toBe(text);
    }));

  it('starts no line of its own in text', () =>
    keepsShape('text', (output) => output.match(/^\S+/gm)));

  it('adds no workflow command and no property in github', () =>
    keepsShape('github', (output) =>
      output.split('\n').map((line) => {
        const [, command, properties] = /^\s*::(\S+) (.*?)::/.exec(line) ?? [];
        const names = properties?.split(',').map((property) => property.split('=')[0]);
        // A finding outside the repository has no line.
        return [command, names?.filter((name) => !/^(line|endLine|col|endColumn)$/.test(name))];
      }),
    ));

  it('stays inside code spans in markdown, where nothing is a mention or a link', () => {
    const asGitHub = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };
    return keepsShape('markdown', (output) =>
      micromark(output, asGitHub).replace(/<code>[^<]*<\/code>/g, '<code/>'),
    );
  });

  it('makes no link or placeholder in sarif, which stays valid', () =>
    forAnyText('sarif', (output) => {
      for (const { message, locations } of sarifRun(output).results) {
        expect(message.text.replace(/\{\{|\}\}/g, '')).not.toMatch(/[{}]|\]\(|^$/);
        expect(locations[0].physicalLocation.artifactLocation.uri).not.toMatch(/^\/|^\.\.\/|:/);
      }
    }));

  it('adds no element and no attribute in junit', () =>
    keepsShape('junit', (output) =>
      // A finding outside the repository has no line.
      output.replace(/ line="1"|"[^"]*"|(?<=>)[^<]+/g, ''),
    ));

  it('reads the same after junit, less what XML forbids', async () => {
    const output = await rendered('junit', reportSaying('<a b="&amp;">]]>\t😀\0\uD800\uFFFF\nc'));
    expect(output).not.toMatch(/[\uD800\uFFFF]/u);
    const [{ detail }] = await readJunit(output, 'It');
    expect(detail).toContain('<a b="&amp;">]]>\t😀\uFFFD\uFFFD\uFFFD\nc');
  });

  it('adds no element and no attribute in html', () =>
    keepsShape('html', (output) => {
      const tags = output.replace(/<(style|script)\b.*?<\/\1>/gs, '<$1>').match(/<[^>]*>/g);
      // Only a message of several lines has an output block.
      const fixed = tags.filter((tag) => !/^<\/?pre\b/.test(tag));
      return fixed.map((tag) => tag.replace(/"[^"]*"/g, '""'));
    }));
});
