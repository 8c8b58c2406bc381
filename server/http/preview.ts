import type { Request } from 'express';
import type { Config } from '../config.ts';

/** Nothing that passes can break out of an HTML attribute. */
const plainOrigin = /^https?:\/\/([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i;

function originOf({ headers }: Request, { publicUrl, trustProxy }: Config): string {
  const secure = trustProxy > 0 && /^https\b/.test(String(headers['x-forwarded-proto']));
  const origin = publicUrl ?? `${secure ? 'https' : 'http'}://${headers.host ?? ''}`;
  return plainOrigin.test(origin) ? origin : '';
}

/** Chat apps fetch a preview's picture only from an absolute address. Every table's page is the same text. */
export const withPreview = (page: string, request: Request, config: Config): string =>
  page.replace('content="/preview.png"', `content="${originOf(request, config)}/preview.png"`);
