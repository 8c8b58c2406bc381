// The hosting page's own nginx recipes, on loopback ports and with a self-signed certificate.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { findProgram } from '../support/program.ts';
import { type Site, tempFolder } from '../support/server.ts';

const page = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
const [recipe, severalServers] = [...page.matchAll(/```nginx\n(.*?)```/gs)].map(([, block]) => block);

export interface Ports {
  http: number;
  https: number;
}

function configuration(folder: string, ports: Ports, servers: Site[]): string {
  const hosts = servers.map(({ url }) => new URL(url).host);
  const site = (servers.length > 1 ? recipe.replace(/upstream rodada {.*?}/s, () => severalServers) : recipe)
    .replace(/server [\d.]+:3000/g, () => `server ${hosts.shift()}`)
    .replace('listen 80', `listen 127.0.0.1:${ports.http}`)
    .replace('listen 443', `listen 127.0.0.1:${ports.https}`)
    .replaceAll('/etc/letsencrypt/live/rodada.example.org', folder);
  // Nothing may start unless every address in the recipe has been replaced by one of this test's own.
  const addresses = [...site.matchAll(/^ *(?:listen|server) ([^{\s;]+)/gm)].map(([, address]) => address);
  const own = [...servers.map(({ url }) => new URL(url).host), `127.0.0.1:${ports.http}`, `127.0.0.1:${ports.https}`];
  if (addresses.join() !== own.join()) throw new Error(`The recipe's addresses have changed: ${addresses}`);

  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  return `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${temporary.join(' ')} ${site} }`;
}

export async function startNginx(ports: Ports, servers: Site[]) {
  const program = findProgram('nginx', ['/usr/sbin']);
  if (!program) throw new Error('No nginx found: install it (apt install nginx).');
  const folder = tempFolder();
  const certificate =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem -subj /CN=rodada';
  execFileSync('openssl', [...certificate.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], {
    cwd: folder,
    stdio: 'pipe',
  });
  writeFileSync(join(folder, 'nginx.conf'), configuration(folder, ports, servers));

  const child = spawn(program, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'pipe' });
  onTestFinished(async () => void (child.kill('SIGKILL') && (await once(child, 'close'))));
  await new Promise((resolve, reject) => {
    let log = '';
    child.once('close', () => reject(new Error(`nginx did not start: ${log}`)));
    // It logs its version once its ports are open.
    child.stderr.on('data', (chunk) => /\[notice].* nginx\//.test((log += chunk)) && resolve(undefined));
  });

  const url = `https://127.0.0.1:${ports.https}`;
  const ca = readFileSync(join(folder, 'fullchain.pem'), 'utf8');

  /** Someone who trusts the certificate, at a loopback address of their own. */
  function visitor(number = 1) {
    const agent = new Agent({ ca, localAddress: `127.0.0.${number}` });
    async function call(method: string, path: string, body = '', headers: Record<string, string> = {}) {
      const sent = request(url + path, { method, agent, headers: { 'content-type': 'application/json', ...headers } });
      const [response] = await once(sent.end(body), 'response');
      const answer = await text(response);
      return { status: response.statusCode, text: answer, body: answer.startsWith('{') ? JSON.parse(answer) : null };
    }
    return { call, options: { agent: agent as never, ca, extraHeaders: { origin: url } } };
  }
  return { url, visitor };
}
