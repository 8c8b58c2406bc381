import { defineConfig } from 'vitest/config';

// Apart from `npm test`, since installing the package needs the npm registry.
export default defineConfig({ test: { include: ['test/package/*.test.ts'], testTimeout: 900_000 } });
