const SECRET_KEYS = ['authorization', 'cookie', 'password', 'secret', 'ticket', 'token', 'databaseUrl'];
const MAX_CAUSES = 4;

export const SECRET_PATHS = SECRET_KEYS.flatMap((key) => [key, `*.${key}`]);

/** What comes just before a secret in running text. The secret goes on to a space, or to the end of its JSON string. */
const SECRET_IN_TEXT =
  /(postgres(?:ql)?:\/\/|Bearer |\/downloads\/|(?:token|share|join|password)=)(?:[^\s"\\]|\\[^n])+/gi;

/** The last defence, for a library's message that quotes its input. The line stays valid JSON. */
export function withoutSecrets(jsonLine: string): string {
  return jsonLine.replace(SECRET_IN_TEXT, '$1[Redacted]');
}

export interface ErrorDescription {
  readonly message: string;
  readonly code?: string;
  readonly stack?: string;
  readonly cause?: ErrorDescription;
}

/** Takes named parts only. Libraries hang anything on an error: a request's body, a row, a client with its password. */
export function describeError(error: unknown, depth = 0): ErrorDescription {
  const { message, code, stack, cause } = Object(error) as Record<string, unknown>;
  return {
    message: typeof message === 'string' ? message : String(error),
    code: typeof code === 'string' ? code : undefined,
    stack: typeof stack === 'string' ? stack : undefined,
    cause: cause && depth < MAX_CAUSES ? describeError(cause, depth + 1) : undefined,
  };
}
