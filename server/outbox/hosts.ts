// The only addresses that the server ever calls. Users supply them, so anything else could reach the host's own network.
import type { Config } from '../config.ts';

const known = {
  discord: ({ hostname, pathname }: URL): boolean =>
    /^((ptb|canary)\.)?discord(app)?\.com$/.test(hostname) &&
    /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/.test(pathname),
  // Chrome and its kin, Chromium's own builds, Firefox, Safari, and Edge on Windows.
  push: ({ hostname }: URL): boolean =>
    ['fcm.googleapis.com', 'jmt17.google.com', 'updates.push.services.mozilla.com'].includes(hostname) ||
    /^[a-z\d-]+\.(push\.apple|notify\.windows)\.com$/.test(hostname),
};

export type Outside = keyof typeof known;
export type Allowed = Pick<Config, 'outbound' | 'outboundAllow'>;

export function mayCall(service: Outside, address: string, { outbound, outboundAllow }: Allowed): boolean {
  if (!outbound || !URL.canParse(address)) return false;
  const url = new URL(address);
  if (url.username || url.password || !/^https?:$/.test(url.protocol)) return false;
  return outboundAllow.includes(url.origin) || (url.protocol === 'https:' && url.port === '' && known[service](url));
}
