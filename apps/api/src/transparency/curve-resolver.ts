import { Args, FieldResolver, Resolver, Root } from 'type-graphql';
import type { BuiltReport } from '../reports/built-report.js';
import { PriceGroupArgs, selectGroups } from '../reports/report-args.js';
import { Report } from '../reports/report-types.js';
import { TransparencyCurve } from './curve-types.js';

@Resolver(() => Report)
export class TransparencyResolver {
  @FieldResolver(() => [TransparencyCurve], {
    description:
      'Of a spec with `transparency`: a curve for each horizon and group, or several where its stocks have different steps.',
  })
  transparencyCurves(
    @Root() { curves }: BuiltReport,
    @Args(() => PriceGroupArgs) args: PriceGroupArgs,
  ): TransparencyCurve[] {
    return selectGroups(curves, args);
  }
}
