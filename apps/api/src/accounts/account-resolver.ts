import { Arg, Args, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { authorIdOf } from '../experiments/authors.js';
import { Role } from '../generated/enums.js';
import type { Context } from '../server/context.js';
import { PageArgs, toPage } from '../server/paging.js';
import { INVITATION_DAYS, MAX_TOKENS_EACH, TOKEN_DAYS } from './account-rules.js';
import { ApiToken, Invitation, IssuedLink, IssuedToken, PersonType } from './account-types.js';

const lifetime = ({ usual, max }: typeof TOKEN_DAYS): { nullable: true; description: string } => ({
  nullable: true,
  description: `Days until it expires: ${usual} by default, and at most ${max}.`,
});

@Resolver()
class OwnAccountResolver {
  @Query(() => PersonType, { description: 'The person whose credential this is.' })
  me(@Ctx() { accounts, viewer }: Context): Promise<PersonType> {
    return accounts.people.find(authorIdOf(viewer));
  }

  @Mutation(() => PersonType, { description: 'Changes the name that your work is shown under.' })
  renameMe(
    @Arg('name', () => String, { description: 'Your new name, of at most 100 characters.' }) name: string,
    @Ctx() { accounts, viewer }: Context,
  ): Promise<PersonType> {
    return accounts.people.rename(authorIdOf(viewer), name);
  }

  @Query(() => [ApiToken], {
    description: `Your own API tokens, the newest first. A person has at most ${MAX_TOKENS_EACH}.`,
  })
  apiTokens(@Ctx() { accounts, viewer }: Context): Promise<ApiToken[]> {
    return accounts.tokens.list(authorIdOf(viewer));
  }

  @Mutation(() => IssuedToken, { description: 'Makes a token that lets a script act as you.' })
  createApiToken(
    @Arg('name', () => String, { description: 'What it is for, in at most 100 characters.' }) name: string,
    @Arg('days', () => Int, lifetime(TOKEN_DAYS)) days: number | undefined,
    @Ctx() { accounts, viewer }: Context,
  ): Promise<IssuedToken> {
    return accounts.tokens.create(authorIdOf(viewer), { name, days });
  }

  @Mutation(() => ApiToken, {
    description: 'Stops one of your tokens from working, and closes the sockets that use it.',
  })
  revokeApiToken(
    @Arg('id', () => ID, { description: "The token's id, not its secret." }) id: string,
    @Ctx() { accounts, viewer }: Context,
  ): Promise<ApiToken> {
    return accounts.tokens.revoke(authorIdOf(viewer), id);
  }
}

@Resolver()
class PeopleResolver {
  @Query(() => [PersonType], { description: 'Those with an account, in the order that they joined.' })
  people(
    @Arg('search', () => String, {
      nullable: true,
      description: 'Only those with this text in their name or e-mail address, in any letter case.',
    })
    search: string | undefined,
    @Arg('role', () => Role, { nullable: true, description: 'Only those with this role.' }) role: Role | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { accounts }: Context,
  ): Promise<PersonType[]> {
    return accounts.people.list({ search, role }, toPage(page));
  }

  @Query(() => [Invitation], {
    description: 'The invitations and reset links that can still be used, the newest first.',
  })
  invitations(
    @Arg('role', () => Role, { nullable: true, description: 'Only those for this role.' }) role: Role | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { accounts }: Context,
  ): Promise<Invitation[]> {
    return accounts.invitations.list(role, toPage(page));
  }

  @Mutation(() => IssuedLink, { description: 'Makes a link with which one new person joins.' })
  createInvitation(
    @Arg('role', () => Role, { description: 'The role that they will have.' }) role: Role,
    @Arg('note', () => String, { nullable: true, description: 'Whom it is for.' }) note: string | undefined,
    @Arg('days', () => Int, lifetime(INVITATION_DAYS)) days: number | undefined,
    @Ctx() { accounts, viewer }: Context,
  ): Promise<IssuedLink> {
    return accounts.invitations.invite(authorIdOf(viewer), role, { note, days });
  }

  @Mutation(() => IssuedLink, { description: 'A link with which the person sets a new password, within a day.' })
  createResetLink(
    @Arg('personId', () => ID, { description: 'Whose password to reset.' }) id: string,
    @Ctx() { accounts, viewer }: Context,
  ): Promise<IssuedLink> {
    return accounts.invitations.resetLink(authorIdOf(viewer), id);
  }

  @Mutation(() => Invitation, { description: 'Stops an invitation or reset link from working.' })
  revokeInvitation(
    @Arg('id', () => ID, { description: 'Its id, not its link.' }) id: string,
    @Ctx() { accounts }: Context,
  ): Promise<Invitation> {
    return accounts.invitations.revoke(id);
  }

  @Mutation(() => PersonType, {
    description: 'Gives a person another role at once. Demoting the last owner is a CONFLICT.',
  })
  changeRole(
    @Arg('personId', () => ID, { description: 'Whose role to change.' }) id: string,
    @Arg('role', () => Role, { description: 'Their new role.' }) role: Role,
    @Ctx() { accounts, viewer }: Context,
  ): Promise<PersonType> {
    return accounts.people.changeRole(id, role, authorIdOf(viewer));
  }

  @Mutation(() => PersonType, {
    description:
      'Ends their access and the share links that they made, and keeps their work. The last owner is a CONFLICT.',
  })
  removePerson(
    @Arg('personId', () => ID, { description: 'Whom to remove.' }) id: string,
    @Ctx() { accounts, viewer }: Context,
  ): Promise<PersonType> {
    return accounts.people.remove(id, authorIdOf(viewer));
  }
}

export const ACCOUNT_RESOLVERS = [OwnAccountResolver, PeopleResolver] as const;
