import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.ts';

const UNUSED_FEATURES = [
  // Every new window would load the address bar's own web pages, which cost half as much as the game.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  // Chromium reads only the last such list, so this repeats Playwright's.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter',
  'HttpsFirstBalancedModeAutoEnable,PaintHolding,ThirdPartyStoragePartitioning,OptimizationHints,AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect,NetworkTimeServiceQuerying,PreconnectToSearch',
];

const { executablePath, args } = launchOptions();
args.push(
  `--disable-features=${UNUSED_FEATURES.join()}`,
  // Plain software drawing is cheaper than an emulated graphics card. WebGL still works.
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
  // A key's scroll then shows at once, so no test has to wait to see that there was none.
  '--disable-smooth-scrolling',
);

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'package', testDir: 'tests/package' },
  ],
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // The timeouts only catch a hang: without a graphics card, frames are slow.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath, args },
    viewport: { width: 960, height: 540 },
    // Only the offline tests want every file fetched a second time.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
