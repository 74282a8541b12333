import { graphql, type ResultOf } from '@/api/graphql';

export const PeopleQuery = graphql(`
  query People {
    people {
      id
      name
      email
      role
      createdAt
    }
    invitations {
      id
      role
      note
      expiresAt
      person {
        name
      }
    }
  }
`);

export const CreateInvitation = graphql(`
  mutation CreateInvitation($role: Role!, $note: String) {
    issued: createInvitation(role: $role, note: $note) {
      id
      link
    }
  }
`);

export const CreateResetLink = graphql(`
  mutation CreateResetLink($id: ID!) {
    issued: createResetLink(personId: $id) {
      id
      link
    }
  }
`);

export const RevokeInvitation = graphql(`
  mutation RevokeInvitation($id: ID!) {
    revokeInvitation(id: $id) {
      id
    }
  }
`);

export const ChangeRole = graphql(`
  mutation ChangeRole($id: ID!, $role: Role!) {
    changeRole(personId: $id, role: $role) {
      id
    }
  }
`);

export const RemovePerson = graphql(`
  mutation RemovePerson($id: ID!) {
    removePerson(personId: $id) {
      id
    }
  }
`);

export type Person = ResultOf<typeof PeopleQuery>['people'][number];
export type Invitation = ResultOf<typeof PeopleQuery>['invitations'][number];
export type IssuedLink = ResultOf<typeof CreateInvitation>['issued'];
