import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** The headless shell is twice as quick as the whole browser, which makes a window for each new profile. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

export const chromiumPath =
  process.env.LOBSCOPE_CHROMIUM ||
  PROGRAMS.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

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
