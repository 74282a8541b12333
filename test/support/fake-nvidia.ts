import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { scratchFolder } from './scratch.js';

export const A100 = { uuid: 'GPU-aaaa-1', name: 'NVIDIA A100', 'memory.total': 40960, compute_cap: '8.0' };
export const T4 = { uuid: 'GPU-bbbb-2', name: 'Tesla T4', 'memory.total': 6144, compute_cap: '7.5' };
export const K80 = { uuid: 'GPU-cccc-3', name: 'Tesla K80', 'memory.total': 11441, compute_cap: '3.7' };

/** The conda-forge environment that the tests run on, if they do. */
export const REAL_PREFIX = [dirname(dirname(process.execPath))].find((prefix) =>
  existsSync(join(prefix, 'include/tensorflow')),
);

const NVIDIA_SMI = `
  const fields = args[0].replace('--query-gpu=', '').split(',');
  const isRefused = fields.includes('compute_cap') && parseInt(machine.driver) < 510;
  if (machine.smiError || isRefused) {
    console.log(machine.smiError ?? 'Field "compute_cap" is not a valid field to query.');
    process.exit(9);
  }
  for (const gpu of machine.gpus) console.log(fields.map((field) => gpu[field] ?? machine.driver).join(', '));`;

// Every build is the real CPU one. A broken CUDA build lacks its libraries.
const MICROMAMBA = `
  fs.appendFileSync(__dirname + '/installs', args.join(' ') + '\\n');
  const cuda = args.some((arg) => arg.includes('=cuda')) ? machine.cudaBuild : 'works';
  if (cuda === 'missing') process.exit(1);
  const prefix = args[args.indexOf('--prefix') + 1];
  fs.mkdirSync(prefix, { recursive: true });
  for (const folder of cuda === 'broken' ? ['bin'] : ['bin', 'include', 'lib']) {
    fs.symlinkSync(${JSON.stringify(REAL_PREFIX ?? '')} + '/' + folder, prefix + '/' + folder);
  }`;

/** Stand-ins for nvidia-smi and micromamba, ahead of any others on the PATH. */
export function fakeMachine(machine: object) {
  const folder = scratchFolder();
  const prelude = `const fs = require('fs'), args = process.argv.slice(2), machine = require('./machine.json');`;
  for (const [name, code] of Object.entries({ 'nvidia-smi': NVIDIA_SMI, micromamba: MICROMAMBA })) {
    writeFileSync(join(folder, name), `#!${process.execPath}\n${prelude}${code}`, { mode: 0o755 });
  }
  writeFileSync(join(folder, 'installs'), '');
  const become = (changes: object) =>
    writeFileSync(
      join(folder, 'machine.json'),
      JSON.stringify({ driver: '570.86.15', gpus: [], cudaBuild: 'works', ...machine, ...changes }),
    );
  become({});
  return {
    become,
    env: { PATH: folder + delimiter + process.env.PATH, CUDA_VISIBLE_DEVICES: undefined },
    /** The arguments of each call to micromamba. */
    installs: () => readFileSync(join(folder, 'installs'), 'utf8').split('\n').slice(0, -1),
  };
}
