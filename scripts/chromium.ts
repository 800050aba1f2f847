import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

type Settings = Readonly<Record<string, string | undefined>>;

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'msedge',
];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function within(folders: readonly (string | undefined)[], names: readonly string[]): string[] {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
}

function usualPlaces(env: Settings, platform: NodeJS.Platform): string[] {
  if (platform === 'win32') {
    return within([env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']], WINDOWS_APPS);
  }
  if (platform !== 'darwin') return [];
  const programs = MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`);
  return within(['/Applications', env.HOME && join(env.HOME, 'Applications')], programs);
}

/** The browser that CHROMIUM_PATH names, else one on PATH, else one where its installer puts it. */
export function findChromium(env: Settings = process.env, platform = process.platform): string {
  if (env.CHROMIUM_PATH) {
    if (isProgram(env.CHROMIUM_PATH)) return env.CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH is set to "${env.CHROMIUM_PATH}", which is not a program.`);
  }
  const commands = COMMANDS.map((command) => (platform === 'win32' ? `${command}.exe` : command));
  const onPath = within(env.PATH?.split(delimiter) ?? [], commands);
  const found = [...onPath, ...usualPlaces(env, platform)].find(isProgram);
  if (found) return found;
  throw new Error(
    'No Chromium was found. Install Chromium, Chrome or Edge (on Debian: `sudo apt-get install chromium`), ' +
      'or set CHROMIUM_PATH to the full path of one.',
  );
}

/** For Playwright's `chromium.launch`. Playwright itself turns off updates, sync and other background traffic. */
export function launchOptions(): { executablePath: string; args: string[] } {
  return { executablePath: findChromium(), args: ['--disable-quic'] };
}
