import { getNamedType, isObjectType, isRequiredArgument, type GraphQLSchema } from 'graphql';

const REQUIRED_VALUES = { by: 'sector' };
/** Each is worked out for one parent at a time, and priced so. */
const UNBATCHED = ['Alert.leads', 'Scan.leads', 'Experiment.report', 'Experiment.export'];

/** Asks a top-level field for every field of every type that it leads to, each type by its shortest way. */
export function wideQuery(schema: GraphQLSchema, rootField: string) {
  const fragments: string[] = [];
  const reached = new Set();

  function select(field) {
    const args = field.args.flatMap((arg) => {
      if (arg.name === 'limit') return 'limit: 10';
      if (!isRequiredArgument(arg)) return [];
      if (!(arg.name in REQUIRED_VALUES)) throw new Error(`Give ${field.name}(${arg.name}) a value for this test.`);
      return `${arg.name}: ${REQUIRED_VALUES[arg.name]}`;
    });
    const call = args.length > 0 ? `${field.name}(${args})` : field.name;
    const type = getNamedType(field.type);
    if (!isObjectType(type)) return call;
    // Its fields are priced for a whole experiment under each run, and the lists of experiments cover them.
    if (field.name === 'experiment') return `${call} { name tags author { name } }`;
    if (reached.has(type)) return `${call} { __typename }`;
    reached.add(type);
    return `${call} { ...${type.name} }`;
  }

  const top = select(schema.getQueryType()!.getFields()[rootField]);
  for (const type of reached as Set<any>) {
    const fields = Object.values<any>(type.getFields()).filter(
      ({ name }) => !UNBATCHED.includes(`${type.name}.${name}`),
    );
    fragments.push(`fragment ${type.name} on ${type.name} { ${fields.map(select).join(' ')} }`);
  }
  return `{ ${top} } ${fragments.join(' ')}`;
}
