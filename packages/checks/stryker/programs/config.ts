// A Stryker config that extends the project's, since no flag sets the report's path.
import { readFileSync } from 'node:fs';

/** What the check wrote beside this program. `source` is a JSON config, or the URL of a script. */
type Request = { readonly source: object | string; readonly overrides: object };

const text = readFileSync(new URL('request.json', import.meta.url), 'utf8');
const { source, overrides }: Request = JSON.parse(text);
const own: object = typeof source === 'string' ? (await import(source)).default : source;

export default { ...own, ...overrides };
