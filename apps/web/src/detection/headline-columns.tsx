import styles from '@/scores/scores.module.css';
import { formatScore } from '@/ui/format';
import type { Column } from '@/ui/table';
import type { Headline } from './detection-fields';
import { RULES } from './rules';

export function headlineColumns<Item>(headlineOf: (item: Item) => Headline | null | undefined): Column<Item>[] {
  const column = (
    title: string,
    scoreOf: (headline: Headline) => number | undefined,
    style?: string,
  ): Column<Item> => ({
    title,
    group: 'Test AUC-PR',
    kind: 'number',
    cell(item) {
      const headline = headlineOf(item);
      const score = headline ? scoreOf(headline) : undefined;
      return score === undefined ? (
        <span className={styles.baseline}>–</span>
      ) : (
        <span className={style}>{formatScore(score)}</span>
      );
    },
  });
  return [
    column('Model', ({ test }) => test.model.aucPr, styles.score),
    ...RULES.map(({ name, title }) => column(title, ({ test }) => test.rules[name].aucPr, styles.baseline)),
    column('Unseen', ({ unseen }) => unseen?.model.aucPr),
  ];
}
