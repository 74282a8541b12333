import {
  defaultFieldResolver,
  isIntrospectionType,
  isObjectType,
  type GraphQLFieldResolver,
  type GraphQLSchema,
} from 'graphql';
import { Refusal } from '../errors.js';
import type { Context } from '../server/context.js';
import { FIELD_RULES, UNSHARED_TYPES } from './field-rules.js';
import { everyone, people, type Rule } from './rules.js';

type Resolver = GraphQLFieldResolver<unknown, Context>;

const nobody: Rule = { refusal: 'This field has no access rule, so nobody may use it.', allows: () => false };

/** By `Type.field`. */
export const RULE_BY_PATH: ReadonlyMap<string, Rule> = new Map(
  Object.entries(FIELD_RULES).flatMap(([type, rows]) =>
    rows.flatMap(([rule, fields]) =>
      fields
        .trim()
        .split(/\s+/)
        .map((field) => [`${type}.${field}`, rule] as const),
    ),
  ),
);

export function ruleFor(type: string, field: string): Rule | undefined {
  return UNSHARED_TYPES.has(type) ? people : RULE_BY_PATH.get(`${type}.${field}`);
}

/** A rule that needs no lookup adds no promise, so a long list costs no more than a comparison for each value. */
function guard({ allows, refusal }: Rule, resolve: Resolver): Resolver {
  const refuse = (): never => {
    throw new Refusal('FORBIDDEN', refusal);
  };
  return (source, args, context, info) => {
    const verdict = allows(context.viewer, args as never, context);
    if (typeof verdict === 'boolean') return verdict ? resolve(source, args, context, info) : refuse();
    return verdict.then((isAllowed) => (isAllowed ? resolve(source, args, context, info) : refuse()));
  };
}

/** Over HTTP a subscription would be resolved with no event, and without the check at its start. */
function forEventsOnly(resolve: Resolver): Resolver {
  return (event, args, context, info) => {
    if (event === undefined) throw new Refusal('BAD_USER_INPUT', 'A subscription needs a WebSocket.');
    return resolve(event, args, context, info);
  };
}

/** Puts each field's rule in front of its resolver, in place. A subscription is checked as it starts. */
export function guardSchema(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const rule = ruleFor(type.name, field.name) ?? nobody;
      const { resolve = defaultFieldResolver, subscribe = defaultFieldResolver } = field;
      if (type === schema.getSubscriptionType()) {
        Object.assign(field, { subscribe: guard(rule, subscribe), resolve: forEventsOnly(resolve) });
      } else if (rule !== everyone) field.resolve = guard(rule, resolve);
    }
  }
  return schema;
}
