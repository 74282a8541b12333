import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

function findChromium(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.LOBSCOPE_CHROMIUM || paths.find(existsSync);
}

/** Benchmarks time the whole browser, which is what users have. */
export const wholeChromiumPath = findChromium('chromium', 'chromium-browser', 'google-chrome');

/** Tests prefer the headless shell. It is twice as quick, since it makes no window for each new profile. */
export const chromiumPath = findChromium('chromium-headless-shell') ?? wholeChromiumPath;

/**
 * What a process must be started with for WebGPU to find SwiftShader, the software adapter that comes with Chromium,
 * and no other. The Vulkan loader, which many machines lack, lies in the same folder.
 */
export function softwareAdapterEnvironment(): Record<string, string> | undefined {
  if (!chromiumPath || !existsSync(chromiumPath)) return undefined;
  // Debian's program is a script, and the browser's files are elsewhere.
  const driver = [dirname(realpathSync(chromiumPath)), '/usr/lib/chromium']
    .map((folder) => join(folder, 'vk_swiftshader_icd.json'))
    .find(existsSync);
  if (!driver) return undefined;
  const libraries = [dirname(driver), process.env.LD_LIBRARY_PATH].filter(Boolean).join(delimiter);
  return { VK_ICD_FILENAMES: driver, VK_DRIVER_FILES: driver, LD_LIBRARY_PATH: libraries };
}
