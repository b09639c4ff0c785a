import { defineCheck } from 'sentiness/sdk';

const LOCAL_URL = /https?:\/\/localhost\b/;

export default defineCheck({
  id: 'no-localhost',
  category: 'lint',
  defaultTier: 'fast',
  scope: 'file',
  accepts: (path) => path.startsWith('src/'),

  async inspect(ctx) {
    const problems = [];
    for (const file of ctx.files) {
      const lines = (await ctx.fs.readFile(file)).split(/\r?\n/);
      for (const [index, line] of lines.entries()) {
        const match = LOCAL_URL.exec(line);
        if (match === null) continue;
        problems.push({
          ruleId: 'local-url',
          severity: 'error',
          message: 'This address works only on your machine. Read it from the settings.',
          location: { file, startLine: index + 1, startColumn: match.index + 1 },
        });
      }
    }
    return { problems };
  },
});
