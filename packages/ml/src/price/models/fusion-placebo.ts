import { fusionModel } from './fusion.js';

/** It sees the same book, and every order that joins or leaves a queue, but not whose it is. */
export const model = fusionModel({ relabels: true });
