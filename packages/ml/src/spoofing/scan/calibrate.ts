import { InputError } from '@lobscope/market/errors';
import { measureOrderSizes } from '@lobscope/market/manipulation/order-sizes';
import type { BackendRequest } from '../../engine/backend-names.js';
import { useBackend } from '../../engine/backend.js';
import type { RunHooks } from '../../study/run-hooks.js';
import type { StockData } from '../../study/stock-data.js';
import { fitScaler, type Scaler } from '../data/scaler.js';
import { readSegments } from '../data/split.js';
import { thresholdsByAlerts } from '../evaluation/alerts.js';
import { WINDOW_EVENTS } from '../settings.js';
import { loadDetector, type QuietRecord } from '../stored-detector.js';
import { scoreTapes } from './score-tapes.js';
import type { Calibration, CalibrationTask } from './types.js';

/** A stock's scaling, and the threshold at which quiet data stays within the budget of alerts. */
export async function calibrate(
  stock: StockData,
  { model, source, alertsPerDay }: CalibrationTask,
  backend: BackendRequest,
  { signal }: RunHooks,
): Promise<Calibration> {
  await useBackend(backend);
  const trained = await loadDetector(model);
  const within = (scaler: Scaler, { stockDays, thresholds }: QuietRecord): Calibration => ({
    scaler,
    threshold: thresholds[Math.min(Math.floor(alertsPerDay * stockDays + 1e-9), thresholds.length - 1)],
    measuredDays: stockDays,
  });
  if (source === 'run') {
    const known = trained.stocks.find(({ symbol }) => symbol === stock.symbol);
    if (!known) throw new Error(`The detector was not trained on ${stock.symbol}.`);
    return within(known.scaler, known.quiet);
  }

  const { shape } = trained.networks;
  const tapes = await readSegments(stock, shape, signal);
  if (tapes.length === 0) {
    throw new InputError(
      `${stock.symbol} never has ${WINDOW_EVENTS} usable ticks in a row on the days that set its threshold.`,
    );
  }
  const scaler = fitScaler(tapes, shape, measureOrderSizes(tapes).mean);
  if (source === 'otherStocks') return within(scaler, trained.quiet);
  const stockDays = new Set(tapes.map(({ books }) => books.day)).size;
  return within(scaler, {
    stockDays,
    thresholds: thresholdsByAlerts(await scoreTapes(trained, scaler, tapes, signal)),
  });
}
