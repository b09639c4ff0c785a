// Codex runs without the user's config, which may start hooks and MCP servers. Only what leads to
// their model is passed back in.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isRecord, messageOf } from '@sentiness/kit';
import { decode, readBytesIfPresent } from '@sentiness/kit/disk';
import { parse } from 'smol-toml';
import { failure } from '../failure.js';
import type { Invocation } from './backend.js';

type Table = Readonly<Record<string, unknown>>;

const LOGIN_KEYS = ['openai_base_url', 'chatgpt_base_url', 'cli_auth_credentials_store'];
const VARIABLE = 'SENTINESS_CODEX_SECRET';

const tableAt = (table: unknown, key: unknown): Table => {
  const value = isRecord(table) ? table[String(key)] : undefined;
  return isRecord(value) ? value : {};
};

function inlineToml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inlineToml)}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const pairs = Object.entries(value).filter(([, one]) => one !== undefined);
  return `{${pairs.map(([key, one]) => `${JSON.stringify(key)}=${inlineToml(one)}`)}}`;
}

function readConfig(env: Invocation['env']): Table {
  const file = join(env?.CODEX_HOME || join(env?.HOME ?? homedir(), '.codex'), 'config.toml');
  try {
    const config = parse(decode(readBytesIfPresent(file) ?? Buffer.alloc(0)));
    return { ...config, ...tableAt(config.profiles, config.profile) };
  } catch (error) {
    // The rest of the message quotes the file, which may hold a key.
    const [problem] = messageOf(error).split('\n');
    throw failure(
      'BACKEND_FAILED',
      `${file} cannot be read (${problem}). Fix it, as Codex needs it too.`,
    );
  }
}

/** Other users can read a command line, so a token or a header goes through the environment. */
function withoutSecrets(provider: Table): {
  readonly provider: Table;
  readonly env: Record<string, string>;
} {
  const { experimental_bearer_token: token, http_headers: _, ...rest } = provider;
  const headers = Object.entries(tableAt(provider, 'http_headers'));
  const env = Object.fromEntries(
    headers.map(([, value], index) => [`${VARIABLE}_${index}`, String(value)]),
  );
  const named = Object.fromEntries(headers.map(([name], index) => [name, `${VARIABLE}_${index}`]));
  const hasToken = typeof token === 'string' && rest.env_key === undefined;
  return {
    provider: {
      ...rest,
      ...(hasToken && { env_key: VARIABLE }),
      ...(headers.length > 0 && {
        env_http_headers: { ...named, ...tableAt(provider, 'env_http_headers') },
      }),
    },
    env: { ...env, ...(hasToken && { [VARIABLE]: token }) },
  };
}

export function providerOf(hostEnv: Invocation['env']): Pick<Invocation, 'args' | 'env'> {
  const config = readConfig(hostEnv);
  const id = config.model_provider;
  const { provider, env } = withoutSecrets(tableAt(config.model_providers, id));
  const settings = {
    ...Object.fromEntries(LOGIN_KEYS.map((key) => [key, config[key]])),
    // Another provider is unlikely to have Codex's default model.
    ...(id !== undefined && { model_provider: id, model: config.model }),
    ...(Object.keys(provider).length > 0 && { model_providers: { [String(id)]: provider } }),
  };
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return {
    args: given.flatMap(([key, value]) => ['--config', `${key}=${inlineToml(value)}`]),
    env,
  };
}
