import { gridOver, type Grid } from '@lobscope/market/thinning/grid';
import { DAY_NS } from '@lobscope/market/time';
import { z } from 'zod';
import type { Database } from '../database/database.js';
import { parseInput, Refusal } from '../errors.js';
import type { PredictionService } from '../predictions/prediction-service.js';
import type { Page } from '../server/paging.js';
import type { ServerParts } from '../server/parts.js';
import {
  DayAxis,
  type BookColumns,
  type BookDay,
  type ColumnRange,
  type DayChoice,
  type DayTick,
} from './day-types.js';
import { findDay } from './find-day.js';
import { KeptPredictions } from './kept-predictions.js';
import { COLUMNS } from './limits.js';
import type { AlertSpan, OverlayRun, OverlayScan, PredictionColumns } from './overlay-types.js';
import { findAlerts, findRuns, findScans, type OverlayChoice } from './overlays.js';
import { readTick } from './read-tick.js';
import { thinDay } from './thin-day.js';
import { Thinner } from './thinner.js';

/** Two days of nanoseconds, which is past the end of any day on either axis. */
const LAST_POSITION = 2 * DAY_NS;

const position = z.number().min(0).max(LAST_POSITION).optional();
const rangeSchema = z.object({
  axis: z.enum(DayAxis).default('clock'),
  from: position,
  to: position,
  most: z.int().min(COLUMNS.least).max(COLUMNS.most).default(COLUMNS.usual),
});

function gridOf(day: BookDay, range: ColumnRange): Grid {
  const { axis, most, ...given } = parseInput(rangeSchema, range);
  const [first, last] = axis === 'clock' ? [day.firstNs, day.lastNs] : [1, day.ticks];
  const { from = first, to = last + 1 } = given;
  if (from >= to) throw new Refusal('BAD_USER_INPUT', `to: ${to} must be above from, which is ${from}.`);
  return gridOver(axis, from, to, most);
}

export class ExplorerService implements AsyncDisposable {
  private readonly database: Database;
  private readonly thinner: Thinner;
  private readonly kept: KeptPredictions;

  constructor({ configuration, database, predictions }: ServerParts & { predictions: PredictionService }) {
    this.database = database;
    this.thinner = new Thinner(configuration.warmsUp);
    this.kept = new KeptPredictions(predictions, this.thinner);
  }

  findDay(choice: DayChoice): Promise<BookDay | undefined> {
    return findDay(this.database.prisma, choice);
  }

  async columns(day: BookDay, range: ColumnRange): Promise<BookColumns> {
    return thinDay(this.database.pool, this.thinner, day, gridOf(day, range));
  }

  tick(day: BookDay, number: number | undefined): Promise<DayTick> {
    return readTick(this.database, day, number);
  }

  runs(day: BookDay, choice: OverlayChoice): Promise<OverlayRun[]> {
    return findRuns(this.database.prisma, day, choice);
  }

  scans(day: BookDay, choice: OverlayChoice): Promise<OverlayScan[]> {
    return findScans(this.database.prisma, day, choice);
  }

  alerts(day: BookDay, scanId: string, page: Page): Promise<AlertSpan[]> {
    return findAlerts(this.database.prisma, day, scanId, page);
  }

  /** The run is looked up each time, since kept predictions outlive its deletion and its day's replacement. */
  async predictions(day: BookDay, id: string, range: ColumnRange): Promise<PredictionColumns | undefined> {
    const grid = gridOf(day, range);
    const [run] = await this.runs(day, { id, take: 1, skip: 0 });
    if (!run) throw new Refusal('NOT_FOUND', `${day.stock} has no finished price run with the id "${id}".`);
    if (!run.coversDay) {
      const days = `${run.firstDay} to ${run.lastDay}`;
      throw new Refusal('BAD_USER_INPUT', `This run was not tested on ${day.date}. Its test days lie from ${days}.`);
    }
    if (run.readOtherTicks) {
      throw new Refusal(
        'CONFLICT',
        `This run read other ticks than ${day.stock} now has on ${day.date}. Launch it again.`,
      );
    }
    return this.kept.thin(id, day, grid);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.kept[Symbol.asyncDispose]();
    await this.thinner[Symbol.asyncDispose]();
  }
}
