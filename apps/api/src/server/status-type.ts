import { Status } from '../generated/enums.js';
import { registerEnum } from './described.js';

registerEnum(Status, 'Status', 'Work goes from queued to running, and ends as finished, failed or cancelled.', {
  queued: 'Waiting for its turn.',
  running: 'Begun, and not yet ended.',
  finished: 'Ended with its result.',
  failed: 'Ended with an error.',
  cancelled: 'Stopped by someone before its end.',
});

/** GraphQL types take it from here, so that it is registered. */
export { Status };
