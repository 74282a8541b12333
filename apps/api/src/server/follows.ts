import { Subscription, type ClassType, type SubscribeResolverData } from 'type-graphql';
import type { Context } from './context.js';

/** Makes a method a subscription to what `watch` yields, each of which the method gets as its root. */
export function Follows<State extends object, Args>(
  type: () => ClassType<State>,
  description: string,
  watch: (args: Args, context: Context) => AsyncIterable<State> | Promise<AsyncIterable<State>>,
): MethodDecorator {
  return Subscription(type, {
    description,
    subscribe: ({ args, context }: SubscribeResolverData<unknown, Args, Context>) => watch(args, context),
  });
}
