import type { Rules } from '../expected.fixture.js';

export default (() => ({ guestTypes: 'TransparencyCurve TransparencyGain TransparencyStep' })) satisfies Rules;
