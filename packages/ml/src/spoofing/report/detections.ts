import { Resampler } from '../../comparison/bootstrap.js';
import { groupName, type Grouping } from '../../comparison/contrasts.js';
import type { StockSummary } from '../../comparison/tables.js';
import type { FinishedSpoofingRun, MatchedVariant } from './matching.js';
import { meanOf, meanOutcome, pluck, shareOutcome, type Outcome } from './outcome.js';
import { labeller, levelsTitle, type Variant } from './variants.js';

/** How one variant did on one group of stocks. */
export interface Detection {
  readonly by: Grouping;
  /** Null stands for stocks with no sector, and for all. */
  readonly group: string | null;
  readonly stocks: string[];
  readonly label: string;
  readonly settings: Variant;
  /** Whether it is the variant that the summary is about. */
  readonly chosen: boolean;
  readonly simulated: boolean;
  readonly cutShort: boolean;
  /** The fewest that any of the stocks has. */
  readonly seeds: number;
  readonly runs: number;
  /** Null for a stock or sector in a pool. */
  readonly validationAucPr: number | null;
  /** With the paper's injector settings. */
  readonly test: Outcome;
  /** With injector settings that training never saw. Null for a stock or sector in a pool, or if no episode showed. */
  readonly unseen: Outcome | null;
}

type Figures = Pick<Detection, 'runs' | 'validationAucPr' | 'test' | 'unseen'>;

function ofWholeRuns(runsByStock: MatchedVariant['runsByStock'], resampler: Resampler): Figures {
  const results = pluck(runsByStock, ({ result }) => result);
  const [test, unseen] = [pluck(results, ({ test }) => test), pluck(results, ({ unseen }) => unseen)];
  return {
    runs: results.flat().length,
    validationAucPr: meanOf(results, ({ validation }) => validation.aucPr),
    test: meanOutcome(test, resampler),
    unseen: unseen.length > 0 ? meanOutcome(unseen, resampler) : null,
  };
}

function ofPoolMembers(pool: readonly FinishedSpoofingRun[], symbols: readonly string[]): Figures | null {
  const shares = symbols.map((symbol) =>
    pool.map(({ result }) => result.stocks.find((each) => each.symbol === symbol)),
  );
  const scores = pluck(shares, (share) => share?.test ?? null);
  if (scores.length === 0) return null;
  return { runs: pool.length, validationAucPr: null, test: shareOutcome(scores), unseen: null };
}

/** On validation data. Fewer injected levels make another task, so only the widest injection competes. */
function chooseVariant(matched: readonly MatchedVariant[]): Variant {
  const scoreOf = ({ runsByStock }: MatchedVariant): number =>
    meanOf(runsByStock, ({ result }) => result.validation.aucPr);
  return matched
    .filter(({ variant }) => levelsTitle(variant) === levelsTitle(matched[0].variant))
    .reduce((best, each) => (scoreOf(each) > scoreOf(best) ? each : best)).variant;
}

/** Every variant on all the stocks, then on each sector, then on each stock. */
export function measureDetections(matched: readonly MatchedVariant[], stocks: readonly StockSummary[]): Detection[] {
  if (matched.length === 0) return [];
  const resampler = new Resampler([]);
  const labelOf = labeller(matched.map(({ variant }) => variant));
  const chosen = chooseVariant(matched);
  const isPooled = matched[0].runsByStock[0][0].stocks.length > 1;
  const places = new Map(stocks.map(({ symbol }, place) => [symbol, place]));
  const members = matched[0].runsByStock
    .flatMap(([run], index) => run.stocks.map((stock) => ({ stock, index, place: places.get(stock) ?? stocks.length })))
    .map((member) => ({ ...member, sector: stocks.at(member.place)?.sector ?? null }))
    .sort((a, b) => a.place - b.place);

  return (['all', 'sector', 'stock'] as const).flatMap((by) =>
    [...Map.groupBy(members, (member) => groupName(member, by))].flatMap(([group, some]) => {
      const symbols = some.map(({ stock }) => stock);
      const simulated = some.some(({ place }) => stocks.at(place)?.simulated);
      const indices = [...new Set(some.map(({ index }) => index))];
      return matched.flatMap(({ variant, runsByStock }) => {
        const runs = indices.map((index) => runsByStock[index]);
        const figures = isPooled && by !== 'all' ? ofPoolMembers(runs[0], symbols) : ofWholeRuns(runs, resampler);
        if (!figures) return [];
        return {
          by,
          group,
          stocks: symbols,
          simulated,
          label: labelOf(variant),
          settings: variant,
          chosen: variant === chosen,
          cutShort: runs.flat().some(({ result }) => result.stopReason === 'max-seconds'),
          seeds: Math.min(...runs.map((seeds) => seeds.length)),
          ...figures,
        };
      });
    }),
  );
}
