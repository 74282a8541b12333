import '../../apps/api/src/server/schema.js';
import { decodeEventBlock } from '@lobscope/market/book/event-block';
import { decodeQueueBlock } from '@lobscope/market/book/queue-block';
import { DEFAULT_MARKET, simulateMarket } from '@lobscope/market/simulation/market';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../apps/api/src/database/database.js';
import { startEmbeddedDatabase } from '../../apps/api/src/database/embedded.js';
import { ImportService } from '../../apps/api/src/imports/import-service.js';
import { Uploads } from '../../apps/api/src/imports/uploads.js';
import { Changes } from '../../apps/api/src/server/changes.js';
import { StockService } from '../../apps/api/src/stocks/stock-service.js';
import { openStoredStock } from '../../apps/api/src/stocks/stored-stock.js';
import { DATABASES } from '../support/postgres.js';
import { newHome } from '../support/server.js';

describe.each(DATABASES)('what studies read on $name', ({ start }) => {
  test('a simulated market comes back by sector and stream, as it was made', async () => {
    const home = newHome();
    const { url, stop } = start();
    onTestFinished(stop);
    await using embedded = url ? undefined : await startEmbeddedDatabase(join(home, 'database'));
    await using database = await openDatabase(embedded ?? url!);
    await using imports = new ImportService(database, await Uploads.open(join(home, 'uploads')), new Changes());
    const settings = { ...DEFAULT_MARKET, stocks: 3, days: 9, ticksPerDay: 100 };
    const { id } = await imports.simulate(settings, { replace: false, authorId: 'owner' });
    expect(await imports.finished(id)).toMatchObject({ status: 'finished', ticksRead: 2700 });

    const stocks = new StockService(database.prisma);
    const banks = await stocks.inSectors([' SIMULATED BANKS', 'simulated banks']);
    expect(banks.map(({ symbol }) => symbol)).toEqual(['SIM1-01', 'SIM1-02']);
    await expect(stocks.inSectors(['Simulated banks', 'Mining'])).rejects.toThrow(
      /"Mining".*Simulated banks, Simulated energy/,
    );

    const open = (...streams) => openStoredStock(database.prisma, banks[0].id, streams);
    const pages = await Array.fromAsync((await open('events', 'queues')).pages());
    const stored = (stream) => pages.filter((page) => page.stream === stream).flatMap(({ blocks }) => blocks);
    const made = [...simulateMarket(settings)[0].blocks()];
    expect(stored('books')).toEqual([]);
    expect(stored('queues').map(decodeQueueBlock)).toEqual(made.map(({ queues }) => queues));
    expect(stored('events').map(decodeEventBlock)).toEqual(made.map(({ events }) => events));
    const [books, both, swapped] = await Promise.all([open('books'), open('books', 'queues'), open('queues', 'books')]);
    expect(both.fingerprint).toBe(swapped.fingerprint);
    expect(both.fingerprint).not.toBe(books.fingerprint);
  });
});
