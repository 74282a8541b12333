import type { Report as PriceReport } from '@lobscope/ml/comparison/report';
import type { Table } from '@lobscope/ml/comparison/table';
import type { TransparencyReport } from '@lobscope/ml/price/transparency/report';
import type { SpoofingReport } from '@lobscope/ml/spoofing/report/report';

type Shared = Pick<PriceReport, keyof PriceReport & keyof SpoofingReport>;

/** What every study's report has, with the figures of its own study. */
export type StudyReport = Shared & Partial<TransparencyReport & SpoofingReport>;

export type BuiltReport = StudyReport & { readonly published: readonly Table[] };
