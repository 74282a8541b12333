import type { Rules } from '../expected.fixture.js';
import { MARKET } from '../world.fixture.js';

const MAPPING = 'name: "mine", columns: [{ name: "t", role: "time" }]';

export default (({ imported, upload, after }) => {
  const id = `id: "${imported.id}"`;
  const files = async () => `input: { uploads: ["${await upload()}"] }`;
  return {
    query: {
      import: ['viewer', id],
      columnMappings: ['viewer'],
      clutter: ['viewer', 'paths: [".hidden"]'],
      previewImport: ['author', files],
    },
    subscription: { importUpdated: ['viewer', id] },
    mutation: {
      simulateMarket: ['member', `input: { ${MARKET}, informed: 0.5 }`],
      saveColumnMapping: ['member', MAPPING],
      deleteColumnMapping: ['member', after(`saveColumnMapping(${MAPPING})`, 'name: "mine"')],
      importBooks: ['author', files],
      discardUploads: ['author', async () => `ids: ["${await upload()}"]`],
      cancelImport: ['author', id],
    },
    routes: [['POST /uploads', 'member', 201, '/uploads?name=a.csv']],
  };
}) satisfies Rules;
