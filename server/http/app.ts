import express, { type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import { refuse } from '#shared/base/refusal.ts';
import type { Services } from '../services.ts';
import { answerErrors } from './errors.ts';
import { alertRoutes } from './routes/alerts.ts';
import { archiveRoutes } from './routes/archive.ts';
import { communityRoutes } from './routes/communities.ts';
import { communityFileRoutes } from './routes/community-file.ts';
import { healthRoutes } from './routes/health.ts';
import { keyRoutes } from './routes/keys.ts';
import { logRoutes } from './routes/log.ts';
import { pageRoutes } from './routes/pages.ts';
import { portraitRoutes } from './routes/portraits.ts';
import { replayRoutes } from './routes/replay.ts';
import { tableRoutes } from './routes/tables.ts';

const apiRoutes = [
  archiveRoutes,
  tableRoutes,
  keyRoutes,
  logRoutes,
  replayRoutes,
  portraitRoutes,
  alertRoutes,
  communityFileRoutes,
  communityRoutes,
];

const self = "'self'";
const none = "'none'";

/** Without `upgrade-insecure-requests`, which would blank the page on a plain-http LAN address. */
const directives = {
  defaultSrc: [none],
  scriptSrc: [self],
  styleSrc: [self],
  styleSrcAttr: ["'unsafe-inline'"],
  imgSrc: [self, 'data:', 'blob:'],
  fontSrc: [self],
  mediaSrc: [self],
  manifestSrc: [self],
  workerSrc: [self],
  connectSrc: [self],
  baseUri: [none],
  formAction: [self],
  frameAncestors: [self],
};

export interface Pages {
  clientFolder: string;
  devPages?: RequestHandler;
}

export function createApp(services: Services, { clientFolder, devPages }: Pages): Express {
  const app = express().set('etag', false);
  app.use(
    helmet({
      // Vite's development client writes style elements.
      contentSecurityPolicy: devPages ? false : { useDefaults: false, directives },
      // On plain http, browsers answer these two with console errors. HSTS is for whoever provides the TLS.
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
      strictTransportSecurity: false,
    }),
  );
  app.use(healthRoutes(services));
  app.use('/api', (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  for (const routes of apiRoutes) app.use('/api', routes(services));
  app.use('/api', () => refuse('not-found'));
  app.use(devPages ?? pageRoutes(clientFolder, services.config));
  app.use(() => refuse('not-found'));
  app.use(answerErrors(services.refusals));
  return app;
}
