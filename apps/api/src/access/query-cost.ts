import { clamp } from '@lobscope/market/arithmetic';
import {
  getNamedType,
  getNullableType,
  isListType,
  isObjectType,
  Kind,
  valueFromASTUntyped,
  type DocumentNode,
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { MAX_RUNS_PER_LAUNCH } from '../experiments/launch-plan.js';
import { MAX_PAGE_SIZE } from '../server/paging.js';

type Variables = Readonly<Record<string, unknown>>;

const USUAL_LIST_LENGTH = 10;
/** Of the lists that come whole unless they are given a limit. */
export const LIST_LENGTHS: Readonly<Record<string, number>> = {
  'Experiment.runs': 200,
  'Run.curve': 50,
  'Comparison.experiments': MAX_PAGE_SIZE,
  'TradingResult.days': 250,
  'Stock.tradingDays': 250,
  'ImportedStock.tradingDays': 250,
  'Alert.verdicts': USUAL_LIST_LENGTH,
  'AlertEvidence.books': 200,
  'AlertEvidence.orders': USUAL_LIST_LENGTH,
  'AlertLeads.brokers': 20,
};

/** Fields that do much reading or reckoning of their own. Any other costs 1. */
export const FIELD_COSTS: Readonly<Record<string, number>> = {
  'Query.scores': 100_000,
  'Query.comparison': 200_000,
  'Query.meanCurves': 50_000,
  'Query.countRuns': 5000,
  'Query.searchRuns': 100_000,
  'Query.searchExperiments': 5000,
  'RunChoices.settingValues': 100_000,
  'Query.attributableRuns': 5000,
  'Attribution.result': 20_000,
  'Query.questions': 10_000,
  'Query.backtest': 200_000,
  'BookDay.columns': 200_000,
  'BookDay.predictions': 100_000,
  'BookDay.tick': 500,
  'BookDay.runs': 1000,
  'BookDay.scans': 1000,
  'Experiment.report': 10_000,
  'Experiment.export': 10_000,
  'Scan.alerts': 200,
  'Scan.alertCount': 200,
  'ScanDetector.candidates': 200,
  'Scan.leads': 50_000,
  'Alert.leads': 10_000,
  'Alert.evidence': 500,
  'Alert.next': 500,
  'Alert.previous': 500,
};

/** These grow with an experiment, so asking them of each of its runs grows as the square of its size. */
const GROWING_FIELDS = ['runs', 'scores', 'launchedStocks', 'comments', 'report', 'export'].map(
  (name) => `Experiment.${name}`,
);
const LARGEST_OVER_USUAL = MAX_RUNS_PER_LAUNCH / LIST_LENGTHS['Experiment.runs'];

/** About how many values the document's dearest operation asks for. It takes time in proportion to the text. */
export function estimateCost(schema: GraphQLSchema, { definitions }: DocumentNode, given: Variables): number {
  const fragments = new Map(
    definitions.flatMap((each) => (each.kind === Kind.FRAGMENT_DEFINITION ? [[each.name.value, each] as const] : [])),
  );

  function operationCost({ operation, selectionSet, variableDefinitions = [] }: OperationDefinitionNode): number {
    const defaults = variableDefinitions.map(
      ({ variable, defaultValue }) => [variable.name.value, defaultValue && valueFromASTUntyped(defaultValue)] as const,
    );
    const variables = { ...Object.fromEntries(defaults), ...given };
    const known = [new Map<SelectionSetNode, number>(), new Map<SelectionSetNode, number>()];

    // The schema has no interfaces or unions, so a fragment's type is that of the place where it is used.
    function costOf(
      type: GraphQLNamedType | null | undefined,
      set: SelectionSetNode | undefined,
      isUnderRun = false,
    ): number {
      if (!set || !isObjectType(type)) return 0;
      let sum = known[Number(isUnderRun)].get(set);
      if (sum !== undefined) return sum;
      sum = 0;
      for (const node of set.selections) {
        if (node.kind !== Kind.FIELD) {
          const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
          sum += costOf(type, fragment?.selectionSet, isUnderRun);
          continue;
        }
        const path = `${type.name}.${node.name.value}`;
        // Both the list of runs above and this field are then taken at their longest.
        const isSquared = isUnderRun && GROWING_FIELDS.includes(path);
        const times = isSquared ? LARGEST_OVER_USUAL : 1;
        sum += times * (FIELD_COSTS[path] ?? 1);
        const field = type.getFields()[node.name.value] as GraphQLField<unknown, unknown> | undefined;
        if (!field) continue;
        const length = isSquared && listDepth(field.type) > 0 ? MAX_RUNS_PER_LAUNCH : LIST_LENGTHS[path];
        const items = times * countItems(field, node, variables, length);
        sum += items * costOf(getNamedType(field.type), node.selectionSet, isUnderRun || path === 'Run.experiment');
      }
      known[Number(isUnderRun)].set(set, sum);
      return sum;
    }
    return costOf(schema.getRootType(operation), selectionSet);
  }
  return Math.max(0, ...definitions.map((each) => (each.kind === Kind.OPERATION_DEFINITION ? operationCost(each) : 0)));
}

function countItems(
  field: GraphQLField<unknown, unknown>,
  node: FieldNode,
  variables: Variables,
  wholeLength: number | undefined,
): number {
  const argument = (wanted: string): unknown => {
    const given = node.arguments?.find(({ name }) => name.value === wanted);
    return given && valueFromASTUntyped(given.value, variables);
  };
  const depth = listDepth(field.type);
  if (field.args.some(({ name }) => name === 'limit')) {
    const limit = argument('limit');
    // A limit out of range is the resolver's to refuse, and must not lower the cost of the rest.
    const page = typeof limit === 'number' ? clamp(limit, 1, MAX_PAGE_SIZE) : (wholeLength ?? MAX_PAGE_SIZE);
    // Where the page lies inside an object, that list is counted at the usual length.
    return depth > 0 ? page : Math.ceil(page / USUAL_LIST_LENGTH);
  }
  const ids = argument('ids');
  return Array.isArray(ids) ? ids.length : (wholeLength ?? USUAL_LIST_LENGTH ** depth);
}

function listDepth(type: GraphQLType): number {
  const inner = getNullableType(type);
  return isListType(inner) ? 1 + listDepth(inner.ofType) : 0;
}
