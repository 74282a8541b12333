/** Ends a command with a message and no stack trace. */
export class CommandError extends Error {}

/** The server or its database is out of reach, and the same request may succeed later. */
export class Outage extends CommandError {}
