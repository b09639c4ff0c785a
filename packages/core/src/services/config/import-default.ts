import { isRecord } from '@sentiness/kit';

export async function importDefault(url: string): Promise<unknown> {
  const module: unknown = await import(url);
  if (isRecord(module) && module.default !== undefined) return module.default;
  throw new Error('it has no default export.');
}
