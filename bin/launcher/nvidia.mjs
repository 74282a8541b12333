import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { findProgram } from './paths.mjs';

/**
 * @typedef {object} Gpu
 * @property {string} uuid
 * @property {string} name
 * @property {number | null} memoryMiB null where the driver does not say
 */

/**
 * @typedef {object} GpuSurvey
 * @property {Gpu[]} gpus those that the CUDA build can use
 * @property {string | null} problem why an NVIDIA GPU that seems to be there is left out, and the cure
 */

/** What CUDA 12 needs. */
const OLDEST_DRIVER = 525;
/** Pascal, the oldest that conda-forge compiles TensorFlow's kernels for. */
const OLDEST_COMPUTE_CAPABILITY = 6;
const TIMEOUT_MS = 20_000;

/**
 * Asks nvidia-smi which GPUs there are. The server asks this too.
 * @returns {Promise<GpuSurvey>}
 */
export async function surveyGpus() {
  const visible = process.env.CUDA_VISIBLE_DEVICES;
  const program = findProgram(['nvidia-smi']);
  if (!program || visible === '' || visible?.startsWith('-')) return { gpus: [], problem: null };
  try {
    const all = await query(program, 'uuid,driver_version,memory.total,name');
    const shown = visible === undefined ? all : selectVisible(all, visible);
    if (shown.length === 0) return { gpus: [], problem: `CUDA_VISIBLE_DEVICES=${visible} names no whole GPU.` };
    const driver = shown[0][1];
    if (parseInt(driver) < OLDEST_DRIVER) {
      return { gpus: [], problem: `The NVIDIA driver is ${driver}. Update it: CUDA needs ${OLDEST_DRIVER} or later.` };
    }
    // Asked apart, since a driver that is too old refuses the field.
    const capabilities = await query(program, 'uuid,compute_cap');
    const tooOld = capabilities.filter((row) => Number(row[1]) < OLDEST_COMPUTE_CAPABILITY).map(([uuid]) => uuid);
    const gpus = shown.map(([uuid, , memory, ...name]) => ({
      uuid,
      name: name.join(', '),
      memoryMiB: Number(memory) || null,
    }));
    const leftOut = gpus.find(({ uuid }) => tooOld.includes(uuid));
    return {
      gpus: gpus.filter(({ uuid }) => !tooOld.includes(uuid)),
      problem: leftOut
        ? `The ${leftOut.name} is too old: CUDA needs compute capability ${OLDEST_COMPUTE_CAPABILITY}.0 or later.`
        : null,
    };
  } catch (error) {
    // nvidia-smi explains itself on standard output.
    const { stdout, message } = /** @type {Error & { stdout?: string }} */ (error);
    const cause = (stdout?.trim() || message).split('\n')[0];
    return {
      gpus: [],
      problem: `nvidia-smi failed (${cause}). Check the NVIDIA driver, and reboot if it was updated.`,
    };
  }
}

/**
 * @param {string} program
 * @param {string} fields
 * @returns {Promise<string[][]>} a row for each GPU, in the order of nvidia-smi's indexes
 */
async function query(program, fields) {
  const args = [`--query-gpu=${fields}`, '--format=csv,noheader,nounits'];
  const { stdout } = await promisify(execFile)(program, args, { timeout: TIMEOUT_MS });
  return stdout.split('\n').flatMap((line) => (line.startsWith('GPU-') ? [line.trim().split(', ')] : []));
}

/**
 * As CUDA reads the variable: indexes or the starts of UUIDs, up to the first entry that names no one GPU.
 * @param {string[][]} rows
 * @param {string} visible
 * @returns {string[][]}
 */
function selectVisible(rows, visible) {
  const selected = new Set();
  for (const entry of visible.split(',').map((text) => text.trim())) {
    const named = rows.filter(([uuid], index) => entry === String(index) || (entry && uuid.startsWith(entry)));
    if (named.length !== 1) break;
    selected.add(named[0]);
  }
  return [...selected];
}
