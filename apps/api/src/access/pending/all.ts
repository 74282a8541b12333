import * as answer from './answer.js';
import * as runs from './runs.js';
import * as compare from './compare.js';
import * as explorer from './explorer.js';
import * as launch from './launch.js';
import * as terminal from './terminal.js';

export const PENDING = [answer, runs, compare, explorer, launch, terminal];
