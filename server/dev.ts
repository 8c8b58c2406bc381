// `npm run dev`: Vite serves the client and reloads it, while `tsx watch` restarts this process when the server changes.
import { createServer } from 'vite';
import { serve } from './subcommands/serve.ts';

const vite = await createServer({ server: { middlewareMode: true, ws: { host: '127.0.0.1' } } });
try {
  await serve(process.argv.slice(2), { devPages: vite.middlewares });
} finally {
  await vite.close();
}
