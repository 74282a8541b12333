import { priceRunWarnings, type ScoredRun } from '@lobscope/ml/comparison/run-warnings';
import type { FinishedSpoofingRun } from '@lobscope/ml/spoofing/report/matching';
import { spoofingRunWarnings } from '@lobscope/ml/spoofing/report/notes';
import { FieldResolver, Resolver, Root } from 'type-graphql';
import { Run } from '../runs/run-types.js';
import { Note } from './report-types.js';

@Resolver(() => Run)
export class RunWarningResolver {
  @FieldResolver(() => [Note], { description: 'What limits the reading of its scores. None until it has finished.' })
  warnings(@Root() run: Run): Note[] {
    // A run's view holds its stored result, which has more than GraphQL shows.
    const { stocks, settings, detection: result } = run;
    if (result) return spoofingRunWarnings({ stocks, settings, result } as unknown as FinishedSpoofingRun);
    return run.test ? priceRunWarnings(run as Run & ScoredRun) : [];
  }
}
