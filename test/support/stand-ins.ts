// Discord and a push service on loopback, written from their own specifications. No test calls the real ones.
import { createDecipheriv, createECDH, createPublicKey, type ECDH, hkdfSync, randomBytes, verify } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import type { PushNotice } from '#shared/protocol/alerts.ts';

/** `hang` takes the request and never answers. */
type Reply = 'hang' | { status: number; headers?: Record<string, string>; json?: object };

abstract class StandIn<Taken> {
  origin = '';
  /** All requests, taken or not. */
  requests = 0;
  readonly taken: Taken[] = [];
  /** Answers for the next requests, in place of taking them. */
  readonly next: Reply[] = [];
  /** The same, for all requests after those. */
  always: Reply | undefined;
  readonly #events = new EventEmitter();

  /** It throws if the request breaks the specification, which fails the test. */
  protected abstract read(request: IncomingMessage, body: Buffer): Taken;
  protected abstract accepted(request: IncomingMessage): Reply;

  async start(): Promise<this> {
    const faults: unknown[] = [];
    const server = createServer(async (request, response) => {
      const body = await buffer(request).catch(() => null);
      if (!body) return;
      let reply = this.next.shift() ?? this.always;
      try {
        const read = this.read(request, body);
        if (!reply) this.taken.push(read);
        reply ??= this.accepted(request);
      } catch (fault) {
        faults.push(fault);
        reply = { status: 400 };
      }
      this.requests += 1;
      this.#events.emit('request');
      if (reply !== 'hang') response.writeHead(reply.status, reply.headers).end(JSON.stringify(reply.json));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    onTestFinished(() => {
      server.close().closeAllConnections();
      expect(faults).toEqual([]);
    });
    return this;
  }

  async until(condition: (self: this) => unknown): Promise<void> {
    while (!condition(this)) await once(this.#events, 'request');
  }
}

interface Posted {
  path: string;
  thread: string | null;
  content: string;
  /** Whom Discord would notify. */
  pinged: string[];
}

export class Discord extends StandIn<Posted> {
  webhook(token = 'a-Webhook_Token'): string {
    return `${this.origin}/api/webhooks/123456789012345678/${token}`;
  }

  get text(): string {
    return this.taken.map(({ content }) => content).join('\n');
  }

  protected read({ url = '', method, headers }: IncomingMessage, body: Buffer): Posted {
    const { pathname, searchParams } = new URL(url, this.origin);
    const { content, allowed_mentions: allowed } = JSON.parse(body.toString());
    expect([method, headers['content-type']]).toEqual(['POST', 'application/json']);
    expect(content.trim().length).toBeGreaterThan(0);
    expect(content.length).toBeLessThanOrEqual(2000);
    // Left out, a webhook's message notifies every user whom it names.
    const { parse = [], users = [] } = allowed ?? { parse: ['users'] };
    expect(users.length).toBeLessThanOrEqual(100);
    const named = [...content.matchAll(/<@!?(\d+)>/g)].map(([, id]) => id);
    const pinged = [
      ...named.filter((id) => parse.includes('users') || users.includes(id)),
      ...((parse.includes('everyone') && content.match(/@everyone|@here/g)) || []),
      ...((parse.includes('roles') && content.match(/<@&\d+>/g)) || []),
    ];
    return { path: pathname, thread: searchParams.get('thread_id'), content, pinged };
  }

  protected accepted({ url = '' }: IncomingMessage): Reply {
    return url.includes('wait=true') ? { status: 200, json: { id: `${this.taken.length}` } } : { status: 204 };
  }
}

interface Pushed {
  device: string;
  topic: string;
  ttl: number;
  notice: PushNotice;
}

const fromBase64 = (text: string): Buffer => Buffer.from(text, 'base64url');

/** RFC 8292: a token for this origin, signed by the key that the browser subscribed with. */
function checkVapid(authorization: string, origin: string, serverKey: string): void {
  const [, head, claims, signature, key] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), *k=([\w-]+)$/.exec(authorization) ?? [];
  expect(key).toBe(serverKey);
  const [x, y] = [1, 33].map((start) => fromBase64(key).toString('base64url', start, start + 32));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  expect(verify('sha256', signed, { key: publicKey, dsaEncoding: 'ieee-p1363' }, fromBase64(signature))).toBe(true);
  expect(JSON.parse(`${fromBase64(head)}`).alg).toBe('ES256');
  const { aud, exp, sub } = JSON.parse(`${fromBase64(claims)}`);
  expect([aud, sub]).toEqual([origin, expect.stringMatching(/^(https|mailto):/)]);
  expect(exp * 1000 - Date.now()).toSatisfy((left: number) => left > 0 && left <= 86_400_000);
}

/** RFC 8291: one `aes128gcm` record, after a header that holds the salt and the sender's key. */
function decrypt(body: Buffer, own: ECDH, auth: Buffer): string {
  const [salt, theirs, record] = [body.subarray(0, 16), body.subarray(21, 21 + body[20]), body.subarray(21 + body[20])];
  const derive = (secret: Buffer, salted: Buffer, info: Buffer | string, length: number) =>
    Buffer.from(hkdfSync('sha256', secret, salted, info, length));
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), own.getPublicKey(), theirs]);
  const material = derive(own.computeSecret(theirs), auth, info, 32);
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(material, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(material, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

export class PushService extends StandIn<Pushed> {
  readonly #devices = new Map<string, { own: ECDH; auth: Buffer; serverKey: string }>();

  /** What a browser's `PushSubscription.toJSON()` gives. */
  subscribe(device: string, serverKey: string) {
    const [own, auth] = [createECDH('prime256v1'), randomBytes(16)];
    const keys = { p256dh: own.generateKeys('base64url'), auth: auth.toString('base64url') };
    this.#devices.set(device, { own, auth, serverKey });
    return { endpoint: `${this.origin}/send/${device}`, expirationTime: null, keys };
  }

  /** Each as `device: title`. */
  get told(): string[] {
    return this.taken.map(({ device, notice }) => `${device}: ${notice.title}`);
  }

  protected read({ url = '', headers }: IncomingMessage, body: Buffer): Pushed {
    const device = url.replace('/send/', '');
    const known = this.#devices.get(device);
    if (!known) throw new Error(`No subscription at ${url}`);
    checkVapid(headers.authorization ?? '', this.origin, known.serverKey);
    expect(headers).toMatchObject({
      'content-encoding': 'aes128gcm',
      ttl: expect.stringMatching(/^\d+$/),
      topic: expect.stringMatching(/^[\w-]{1,32}$/),
    });
    expect(body.length).toBeLessThanOrEqual(4096);
    const notice = JSON.parse(decrypt(body, known.own, known.auth));
    return { device, topic: String(headers.topic), ttl: Number(headers.ttl), notice };
  }

  protected accepted(): Reply {
    return { status: 201, headers: { location: `${this.origin}/message/${this.taken.length}` } };
  }
}
