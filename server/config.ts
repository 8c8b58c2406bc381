import { resolve } from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { checkDatabaseUrl, refuseStrayDatabaseUrl } from './database-url.ts';
import { defaultDataFolder } from './paths.ts';
import { errorMessage, Problem } from './problem.ts';

export interface Config {
  port: number;
  host: string;
  data: string;
  /** It may hold a password: show it only through `describeDatabase`. */
  databaseUrl: string | null;
  /** An origin, without a trailing slash. */
  publicUrl: string | null;
  /** Starts a tunnel, whose address becomes the `publicUrl`. */
  share: boolean;
  /** How many proxies stand in front of the server. */
  trustProxy: number;
  rateLimit: boolean;
  /** In megabytes, for all tables together. */
  maxStorage: number | null;
  /** What it takes to make or import a table. */
  createKey: string | null;
  metricsPort: number | null;
  metricsHost: string;
  /** In days. */
  deleteIdleAfter: number | null;
  /** Whether the server calls other hosts at all. */
  outbound: boolean;
  /** Origins that it may call, besides Discord and the browsers' push services. */
  outboundAllow: string[];
}

/** A flag without a `value` is a switch. */
export const flags = {
  port: { value: 'N', env: 'PORT', help: 'Port to listen on (3000); 0 picks a free one' },
  host: { value: 'ADDRESS', env: 'HOST', help: 'Address to listen on (127.0.0.1); 0.0.0.0 opens it to your network' },
  share: { value: '', env: 'RODADA_SHARE', help: 'Open it to the internet through a cloudflared tunnel' },
  data: { value: 'DIR', env: 'RODADA_DATA', help: 'Folder that keeps the tables' },
  'database-url': { value: 'URL', env: 'DATABASE_URL', help: 'Keep the tables in PostgreSQL, which servers can share' },
  'public-url': { value: 'URL', env: 'RODADA_PUBLIC_URL', help: 'Address that players use, behind a proxy or tunnel' },
  'trust-proxy': { value: 'N', env: 'RODADA_TRUST_PROXY', help: 'How many proxies stand in front (0)' },
  'no-rate-limit': { value: '', env: 'RODADA_NO_RATE_LIMIT', help: 'Lift the rate limits, for bots and benchmarks' },
  'max-storage': {
    value: 'MB',
    env: 'RODADA_MAX_STORAGE',
    help: 'The most that all tables together may store (no limit)',
  },
  'create-key': { value: 'KEY', env: 'RODADA_CREATE_KEY', help: 'Ask for this key before making a table (anyone may)' },
  'metrics-port': { value: 'N', env: 'RODADA_METRICS_PORT', help: 'Serve Prometheus metrics on this port (off)' },
  'metrics-host': { value: 'ADDRESS', env: 'RODADA_METRICS_HOST', help: 'Address for the metrics (127.0.0.1)' },
  'delete-idle-after': {
    value: 'DAYS',
    env: 'RODADA_DELETE_IDLE_AFTER',
    help: 'Delete the tables that nobody has opened for so long (never)',
  },
  'outbound-allow': {
    value: 'ORIGIN',
    env: 'RODADA_OUTBOUND_ALLOW',
    help: 'Also let push and webhooks go to this origin; repeat it for more',
  },
  'no-outbound': { value: '', env: 'RODADA_NO_OUTBOUND', help: 'Call no other host: no push and no Discord' },
};
type Flag = keyof typeof flags;

/** `parseArgs` with its complaints cut down to their first sentence. */
export function readArguments<T extends ParseArgsConfig>(config: T): ReturnType<typeof parseArgs<T>> {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new Problem(`${errorMessage(error).split(/\.\s/)[0]}. Run "rodada --help" to see what is accepted.`);
  }
}

const wrong = (flag: Flag, expected: string, text: string): Problem =>
  new Problem(`--${flag} (or ${flags[flag].env}) must be ${expected}, not "${text}".`);

function wholeNumber(flag: Flag, text: string, max: number, min = 0): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw wrong(flag, `a whole number from ${min} to ${max}`, text);
}

function origin(flag: Flag, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw wrong(flag, 'an address without a path, such as https://rodada.example.org', text);
}

/** It travels in a header. A wrong one is not printed. */
function sendableKey(flag: Flag, text: string): string {
  if (/^[!-~]{8,200}$/.test(text)) return text;
  throw new Problem(`--${flag} (or ${flags[flag].env}) must be 8 to 200 characters, with no spaces or accents.`);
}

function isOn(flag: Flag, text: string): boolean {
  if (!/^(1|true|0|false)$/i.test(text)) throw wrong(flag, '1, true, 0 or false', text);
  return /^(1|true)$/i.test(text);
}

function configFrom(given: (flag: Flag) => string): Config {
  const optional = <T>(flag: Flag, read: (flag: Flag, text: string) => T): T | null =>
    given(flag) ? read(flag, given(flag)) : null;
  return {
    port: wholeNumber('port', given('port') || '3000', 65_535),
    host: given('host') || '127.0.0.1',
    data: resolve(given('data')),
    databaseUrl: optional('database-url', (_, text) => checkDatabaseUrl(text)),
    publicUrl: optional('public-url', origin),
    share: isOn('share', given('share') || '0'),
    trustProxy: wholeNumber('trust-proxy', given('trust-proxy') || '0', 10),
    rateLimit: !isOn('no-rate-limit', given('no-rate-limit') || '0'),
    maxStorage: optional('max-storage', (flag, text) => wholeNumber(flag, text, 100_000_000, 1)),
    createKey: optional('create-key', sendableKey),
    metricsPort: optional('metrics-port', (flag, text) => wholeNumber(flag, text, 65_535)),
    metricsHost: given('metrics-host') || '127.0.0.1',
    deleteIdleAfter: optional('delete-idle-after', (flag, text) => wholeNumber(flag, text, 36_500, 1)),
    outbound: !isOn('no-outbound', given('no-outbound') || '0'),
    outboundAllow: (given('outbound-allow').match(/[^\s,]+/g) ?? []).map((text) => origin('outbound-allow', text)),
  };
}

/** A flag wins over its environment variable. A subcommand that takes `only` some flags may also take files. */
export function readFlags(args: string[], env: NodeJS.ProcessEnv, only?: Flag[]): { config: Config; files: string[] } {
  const accepted = Object.entries(flags).filter(([flag]) => only?.some((each) => each === flag) ?? true);
  const options: ParseArgsConfig['options'] = Object.fromEntries(
    accepted.map(([flag, { value }]) => [
      flag,
      { type: value ? 'string' : 'boolean', multiple: flag === 'outbound-allow' },
    ]),
  );
  const { values, positionals } = readArguments({ args, options, allowPositionals: only !== undefined });
  const config = configFrom((flag) => {
    const text = options[flag] ? String(values[flag] ?? env[flags[flag].env] ?? '') : '';
    if (flag !== 'database-url') refuseStrayDatabaseUrl(text);
    return flag === 'data' ? text || defaultDataFolder(env) : text;
  });
  // Whoever came around the tunnel could claim any address.
  if (config.share && (config.publicUrl || !/^(127\.|localhost$|::1$)/.test(config.host))) {
    throw new Problem('--share brings its own address. Leave out --host and --public-url.');
  }
  return { config, files: positionals };
}

export const readConfig = (args: string[], env: NodeJS.ProcessEnv): Config => readFlags(args, env).config;

/** A subcommand. It throws a `Problem` to fail with a plain message. */
export type Run = (args: string[]) => Promise<void>;
