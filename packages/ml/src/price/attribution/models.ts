/** The models that see who each broker is, in the order in which they are offered. */
const IDENTITY_MODELS = ['fusion', 'broker-id'];

export function readsIdentities(model: string): boolean {
  return IDENTITY_MODELS.includes(model);
}
