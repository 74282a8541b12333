import type { Contest } from '../../runs/detection-types.js';
import type { Run } from '../../runs/run-types.js';
import type { TableOptions } from '../terminal/table-layout.js';
import { formatScore as score } from '../terminal/table.js';

/** How `lobscope run` asks for one study's runs, and prints them. */
interface RunResults {
  /** Defines the fragment `own` on Run. */
  readonly fragments: string;
  readonly toJson: (run: Run) => object;
  /** The columns between the stock and the seconds. */
  readonly toRow: (run: Run) => Record<string, string>;
  readonly layout: Required<Omit<TableOptions, 'id'>>;
  readonly footnote: string;
}

const price: RunResults = {
  fragments: `fragment own on Run {
      model external application { runId trainedOn days leftOutDays }
      horizon labelledTicksPerSecond flatOffset logLossBits chosenTrial
      trials { learningRate batchSize validationF1 diverged }
      split { train { ...part } validation { ...part } test { ...part } }
      validation { ...scores } test { ...scores } baselines { momentum { ...scores } majority { ...scores } }
    }
    fragment part on SplitPart { samples droppedSamples classCounts firstDay lastDay }
    fragment scores on Scores { samples precision recall f1 accuracy mcc confusion }`,
  toJson: (run) => run,
  toRow: (run) => ({
    Model: run.model ?? '',
    k: String(run.horizon),
    Seed: String(run.seed),
    Precision: score(run.test?.precision),
    Recall: score(run.test?.recall),
    F1: score(run.test?.f1),
    'Momentum F1': score(run.baselines?.momentum.f1),
    'Majority F1': score(run.baselines?.majority.f1),
  }),
  layout: { labels: 4, optional: ['Recall', 'Precision', 'Majority F1'] },
  footnote: 'Macro averages on the test data.',
};

const SCORES = 'events positives prevalence aucPr auroc f4 precision recall';

/** The model's scores are at the top, as scripts expect of `test`. */
function flatten(contest: Partial<Contest> | null): object | null {
  if (!contest) return null;
  const { model, ...rest } = contest;
  return { ...model, ...rest };
}

function betterRuleAucPr(contest: Contest | null | undefined): number | undefined {
  return contest ? Math.max(contest.rules.shortGaps.aucPr, contest.rules.quickCancels.aucPr) : undefined;
}

const spoofing: RunResults = {
  fragments: `fragment own on Run {
      stocks encoder mode variant detector
      detection {
        feed levels missingFeatures threshold validation { ...scores } test { ...contest } unseen { ...contest }
        stocks { symbol splitBy test { ...scores } parts { train { ...part } validation { ...part } test { ...part } } }
      }
    }
    fragment contest on Contest {
      model { ...evaluation } rules { shortGaps { ...evaluation } quickCancels { ...evaluation } }
      oracleAucPr episodes hiddenEpisodes
    }
    fragment evaluation on Evaluation { ${SCORES} deepLevels { ...scores } episodeRecall falseAlarmsPerHour lookAlikesFlagged }
    fragment scores on DetectionScores { ${SCORES} }
    fragment part on InjectedPart { events copies episodes prevalence firstDay lastDay }`,
  toJson({ detection, ...run }) {
    if (!detection) return { ...run, test: null, rules: null, unseen: null };
    const { test, unseen, stocks, ...rest } = detection;
    const { rules, ...contest } = test;
    return { ...run, test: flatten(contest), rules, unseen: flatten(unseen), ...rest, byStock: stocks };
  },
  toRow: ({ encoder = '', mode = '', variant, detector = '', seed, detection }) => ({
    Encoder: encoder,
    Mode: variant ? `${mode} (${variant})` : mode,
    Detector: detector,
    Seed: String(seed),
    'AUC-PR': score(detection?.test.model.aucPr),
    AUROC: score(detection?.test.model.auroc),
    F4: score(detection?.test.model.f4),
    'Short gaps': score(detection?.test.rules.shortGaps.aucPr),
    'Quick cancels': score(detection?.test.rules.quickCancels.aucPr),
    Unseen: score(detection?.unseen?.model.aucPr),
    'Unseen rule': score(betterRuleAucPr(detection?.unseen)),
  }),
  layout: { labels: 5, optional: ['F4', 'AUROC'] },
  footnote:
    'Point-wise scores on the test data. Short gaps and Quick cancels are the AUC-PR of rules that learn nothing.\n' +
    "Unseen is the model's on injector settings that training never saw, and Unseen rule is the better rule's there.",
};

export const RUN_RESULTS: Record<string, RunResults> = { price, spoofing };
