import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { sentiness } from '../../../test/support/cli.js';
import { adopt, BASELINE, biomeProject, CONFIG, NEW_BUG } from '../../../test/support/projects.js';
import { jsonSchemas } from './json-schemas.js';

function errorsOf(name: string, value: unknown) {
  const schema = JSON.parse(
    readFileSync(new URL(`../../../schema/${name}.json`, import.meta.url), 'utf8'),
  );
  const validate = new Ajv({ strict: false, validateFormats: false }).compile(schema);
  return validate(value) ? [] : validate.errors?.map(({ instancePath }) => instancePath);
}

it('keeps the committed schemas current (`npm run schemas` rewrites them)', async () => {
  for (const [name, schema] of Object.entries(await jsonSchemas())) {
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
      `../../../schema/${name}.json`,
    );
  }
});

it('describes a real config, baseline and report, and refuses wrong ones', async () => {
  const project = (await adopt(biomeProject())).write({ 'src/renew.js': NEW_BUG });
  const report = (await sentiness(project, ['check'])).json;
  const baseline = JSON.parse(project.read(BASELINE));

  expect(errorsOf('config', JSON.parse(project.read(CONFIG)))).toEqual([]);
  expect(errorsOf('baseline', baseline)).toEqual([]);
  expect(errorsOf('report', report)).toEqual([]);
  expect(errorsOf('config', { checks: { biome: { format: 'yes' } } })).toEqual([
    '/checks/biome/format',
  ]);
  expect(errorsOf('baseline', { ...baseline, suppressed: [{}] })).toEqual(['/suppressed/0']);
  expect(errorsOf('report', { ...report, summary: {} })).toEqual(['/summary']);
});
