/** @type {import('next').NextConfig} */
const config = {
  output: 'export',
  trailingSlash: true,
  // Types are checked apart from the build, which a first start waits for and which has no generated schema types.
  typescript: { ignoreBuildErrors: true },
};

export default config;
