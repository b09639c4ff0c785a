import { describe, expect, it } from 'vitest';
import { CheckFailure } from './errors.js';
import { fileOfCase, readJunit } from './junit.js';

const read = (xml: string) => readJunit(xml, 'The report');
const inSuite = (cases: string) => read(`<testsuite name="all">${cases}</testsuite>`);

describe('readJunit', () => {
  it('reads nested suites, with a BOM and CRLF', async () => {
    const xml = `\uFEFF<?xml version="1.0"?>
      <testsuites name="run"><testsuite name="cart" filepath="a.test.js"><testsuite name="total">
        <testcase name="adds" classname="" line="0"/>
        <testcase name="taxes &lt;b>" classname="Cart" file="b.test.js" line="7">
          <failure message="1 !== 2">Error: 1 !== 2\n    at b.test.js:8:1</failure>
        </testcase>
      </testsuite></testsuite></testsuites>`;
    const suites = ['cart', 'total'];
    expect(await read(xml.replaceAll('\n', '\r\n'))).toEqual([
      { name: 'adds', suites, file: 'a.test.js', status: 'passed', message: '', detail: '' },
      {
        name: 'taxes <b>',
        suites,
        className: 'Cart',
        file: 'b.test.js',
        line: 7,
        status: 'failed',
        message: '1 !== 2',
        detail: 'Error: 1 !== 2\n    at b.test.js:8:1',
      },
    ]);
  });

  it.each([
    ['<skipped/>', 'skipped', ''],
    ['<skipped type="todo"/><failure message="not yet"/>', 'skipped', ''],
    ['<skipped/><error message="teardown"/>', 'failed', 'teardown'],
    ['<failure type="AssertionError"/>', 'failed', 'AssertionError'],
    ['<failure><![CDATA[Expected: 2\n    at a.js:1:1]]></failure>', 'failed', 'Expected: 2'],
    ['<failure message="a\u0001 \u001b[31mred"/>', 'failed', 'a\uFFFD red'],
    ['<failure message="a&#x1;&#10;&#x1B;[31mred&#27;[0m"/>', 'failed', 'a\uFFFD\nred'],
    ['<flakyFailure message="once"/><system-out>hello</system-out>', 'passed', ''],
  ])('reads %j as %s', async (body, status, message) => {
    expect(await inSuite(`<testcase name="a">${body}</testcase>`)).toMatchObject([
      { status, message },
    ]);
  });

  it("counts a suite's own error as a failed test", async () => {
    expect(await inSuite('<error message="no database"/>')).toMatchObject([
      { name: 'all', suites: [], status: 'failed', message: 'no database' },
    ]);
  });

  it.each([
    ['', 'is not JUnit XML. It is empty.'],
    ['<testsuites><testsuite>', 'is not JUnit XML. It reads: <testsuites>'],
    ['<checkstyle/>', 'is not JUnit XML'],
    ['<testsuite><testcase/></testsuite>', 'has an unexpected shape (name'],
  ])('refuses %j', async (xml, message) => {
    await expect(read(xml)).rejects.toThrow(CheckFailure);
    await expect(read(xml)).rejects.toThrow(`The report ${message}`);
  });
});

describe('fileOfCase', () => {
  const isFile = (path: string) =>
    /^(?:C:)?[\w/][\w/ .]*\.(?:js|py)$/.test(path) && path !== 'gone.js';

  it.each([
    ['name="a" file="t/a.js" classname="t/b.js"', '', 't/a.js'],
    ['name="a" file="gone.js" classname="t/b.js"', '', 't/b.js'],
    ['name="t/bad.js" classname="test"', '', 't/bad.js'],
    [
      'name="a"',
      'at f (/p/lib.js:1:2)\n at g (/p/t/a.js:3:4)\n at /p/node_modules/j.js:1:1',
      '/p/t/a.js',
    ],
    ['name="a"', 'at async file:///C:/my%20shop/a.js:3:4', 'C:/my shop/a.js'],
    ['name="a" classname="t.test_a"', 't/test_a.py:4: \nshop.py:2: KeyError', 't/test_a.py'],
    ['name="a"', 'Error: at 12:30', undefined],
  ])('finds the file of %s, %j', async (attributes, stack, file) => {
    const cases = await inSuite(`<testcase ${attributes}><failure>${stack}</failure></testcase>`);
    expect(cases.map((each) => fileOfCase(each, isFile))).toEqual([file]);
  });
});
