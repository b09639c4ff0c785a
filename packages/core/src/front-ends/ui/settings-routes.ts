// A project's settings, and the rules of its reviews.
import { basename } from 'node:path';
import { diskAt } from '@sentiness/kit/disk';
import { importRules, readRuleFiles } from '@sentiness/review';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import { SentinessError } from '../../system/errors.js';
import { changeSettings, readSettings, switchRule } from '../../use-cases/projects/settings.js';
import { body, type InProject, word } from './site.js';

const ValuesSchema = z.record(z.string(), z.union([word, z.number(), z.boolean(), z.null()]));

export const settingsRoutes = new Hono<InProject>()
  .get('/settings', (c) => {
    const { file, obstacle, problem, settings } = readSettings(c.var.project);
    return c.json({ file, obstacle, problem, settings });
  })
  .patch('/settings', body(ValuesSchema), (c) => {
    changeSettings(c.var.project, c.req.valid('json'));
    return c.json({});
  })
  .get('/rules', async (c) => {
    const { obstacle, problem, review } = readSettings(c.var.project);
    const files = (await readRuleFiles(diskAt(c.var.project.folder))).map(
      ({ file, markdown, sections }) => ({
        file,
        name: basename(file ?? 'default-rules.md'),
        markdown,
        guidance: sections.flatMap((one) => (one.code === undefined ? one.markdown : [])),
        rules: sections.flatMap(({ code, markdown: text }) =>
          code === undefined ? [] : { code, text, isOn: review.rules[code] !== false },
        ),
      }),
    );
    return c.json({ obstacle: obstacle ?? problem, files });
  })
  .patch('/rules', body(z.strictObject({ code: word, isOn: z.boolean() })), async (c) => {
    const { code, isOn } = c.req.valid('json');
    const files = await readRuleFiles(diskAt(c.var.project.folder));
    if (!files.some(({ sections }) => sections.some((one) => one.code === code)))
      throw new SentinessError(
        'RULE_NOT_FOUND',
        `No rule has the code "${code}". Load the page again.`,
      );
    switchRule(c.var.project, code, isOn);
    return c.json({});
  })
  .post('/rules', body(z.strictObject({ name: word, markdown: z.string() })), async (c) => {
    const { name, markdown } = c.req.valid('json');
    return c.json({ file: await importRules(c.var.project.folder, name, markdown) });
  });
