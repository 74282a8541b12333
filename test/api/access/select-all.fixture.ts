import { getNamedType, isObjectType } from 'graphql';

/** Other fields open the same types: at far less cost than the first two, and where the third is often empty. */
const SHALLOW = ['Run.experiment', 'Comparison.experiments', 'Report.figures'];

/** `values` are for the arguments of nested fields, by name. */
export function selectorOf(values: Record<string, string>) {
  /** Every field below a type, but those left out. A type that comes again is not opened again. */
  return function selectAll(wrapped, leftOut: ReadonlySet<string> = new Set(), opened = new Set<string>()): string {
    const type = getNamedType(wrapped);
    if (!isObjectType(type)) return '';
    if (opened.has(type.name)) return '{ __typename }';
    opened.add(type.name);
    const fields = Object.values(type.getFields()).filter(({ name }) => !leftOut.has(`${type.name}.${name}`));
    const selections = fields.map(({ name, args, type: inner }) => {
      const given = args.flatMap(({ name }) => (values[name] ? `${name}: ${values[name]}` : []));
      const below = SHALLOW.includes(`${type.name}.${name}`) ? '{ __typename }' : selectAll(inner, leftOut, opened);
      return `${name}${given.length > 0 ? `(${given.join()})` : ''} ${below}`;
    });
    return `{ __typename ${selections.join(' ')} }`;
  };
}
