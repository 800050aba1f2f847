import puppeteer from 'puppeteer-core';
import type { Driver } from './driver.ts';

export async function openFirefox(): Promise<Driver> {
  const executablePath = process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr';
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  await page.setViewport({ width: 960, height: 540 });
  return {
    goto: async (address) => void (await page.goto(address)),
    evaluate: <Result>(expression: string) => page.evaluate(expression) as Promise<Result>,
    press: (key) => page.keyboard.press(key),
    click: (selector) => page.click(selector),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
