export { inspectDay } from './inspect-day.js';
