import { Resolver } from 'type-graphql';

@Resolver()
export class DeletionResolver {}
