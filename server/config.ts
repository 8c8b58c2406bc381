import { resolve } from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { defaultDataFolder } from './paths.ts';
import { errorMessage, Problem } from './problem.ts';

export interface Config {
  port: number;
  host: string;
  data: string;
  /** An origin, without a trailing slash. */
  publicUrl: string | null;
  /** How many proxies stand in front of the server. */
  trustProxy: number;
  rateLimit: boolean;
}

/** A flag without a `value` is a switch. */
export const flags = {
  port: { value: 'N', env: 'PORT', help: 'Port to listen on (3000); 0 picks a free one' },
  host: { value: 'ADDRESS', env: 'HOST', help: 'Address to listen on (127.0.0.1); 0.0.0.0 opens it to your network' },
  data: { value: 'DIR', env: 'RODADA_DATA', help: 'Folder that keeps the tables' },
  'public-url': { value: 'URL', env: 'RODADA_PUBLIC_URL', help: 'Address that players use, behind a proxy or tunnel' },
  'trust-proxy': { value: 'N', env: 'RODADA_TRUST_PROXY', help: 'How many proxies stand in front (0)' },
  'no-rate-limit': { value: '', env: 'RODADA_NO_RATE_LIMIT', help: 'Lift the rate limits, for bots and benchmarks' },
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

function wholeNumber(flag: Flag, text: string, max: number): number {
  if (!/^\d+$/.test(text) || Number(text) > max) throw wrong(flag, `a whole number from 0 to ${max}`, text);
  return Number(text);
}

function origin(flag: Flag, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw wrong(flag, 'an address without a path, such as https://rodada.example.org', text);
}

function isOn(flag: Flag, text: string): boolean {
  if (!/^(1|true|0|false)$/i.test(text)) throw wrong(flag, '1, true, 0 or false', text);
  return /^(1|true)$/i.test(text);
}

/** A flag wins over its environment variable. */
export function readConfig(args: string[], env: NodeJS.ProcessEnv): Config {
  const options: ParseArgsConfig['options'] = Object.fromEntries(
    Object.entries(flags).map(([flag, { value }]) => [flag, { type: value ? 'string' : 'boolean' }]),
  );
  const { values } = readArguments({ args, options });
  const given = (flag: Flag): string => String(values[flag] ?? env[flags[flag].env] ?? '');
  return {
    port: wholeNumber('port', given('port') || '3000', 65_535),
    host: given('host') || '127.0.0.1',
    data: resolve(given('data') || defaultDataFolder(env)),
    publicUrl: given('public-url') ? origin('public-url', given('public-url')) : null,
    trustProxy: wholeNumber('trust-proxy', given('trust-proxy') || '0', 10),
    rateLimit: !isOn('no-rate-limit', given('no-rate-limit') || '0'),
  };
}
