/** The models that see who each broker is. The last is a step of the transparency curve. */
const IDENTITY_MODELS = ['fusion', 'broker-id', 'Full identities'];

export function readsIdentities(model: string): boolean {
  return IDENTITY_MODELS.includes(model);
}
