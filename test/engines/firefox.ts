import { launch } from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { type Engine, findProgram } from './driver.ts';

const executablePath = findProgram('firefox-esr', 'firefox');

export const firefox: Engine = {
  name: 'Firefox',
  missing: executablePath ? undefined : 'firefox-esr',
  async launch(defaultViewport) {
    const browser = await launch({ browser: 'firefox', executablePath, defaultViewport, timeout: 120_000 });
    onTestFinished(() => browser.close());
    const [page] = await browser.pages();
    return {
      open: (address) => page.goto(address),
      evaluate: (expression) => page.evaluate(expression),
      click: (x, y) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
    };
  },
};
