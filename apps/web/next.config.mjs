import { join } from 'node:path';

/** @type {import('next').NextConfig} */
const config = {
  output: 'export',
  trailingSlash: true,
  // Left to guess, Next takes the outermost folder that has a lockfile, which may be the user's home.
  turbopack: { root: join(import.meta.dirname, '../..') },
  // Types are checked apart from the build, which a first start waits for and which has no generated schema types.
  typescript: { ignoreBuildErrors: true },
};

export default config;
