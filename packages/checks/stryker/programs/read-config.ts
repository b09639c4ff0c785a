// Writes what a Stryker config script exports, as JSON.
import { writeFileSync } from 'node:fs';

const [url = '', output = ''] = process.argv.slice(2);
const script: { readonly default?: unknown } = await import(url);
writeFileSync(output, JSON.stringify(script.default) ?? 'null');
