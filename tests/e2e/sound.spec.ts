import { expect, type Page } from '@playwright/test';
import { button, QUICK, test } from './playing.ts';

/** The files that are sounding, each with its volume. */
const playing = (page: Page) =>
  page.evaluate(() =>
    Howler._howls.flatMap((howl) =>
      howl._sounds
        .filter((sound) => sound._loop && !sound._paused)
        .map((sound) => `${howl._src.match(/(\w+)-[\w-]{8}\.mp3/)[1]} ${sound._volume}`),
    ),
  );

const stateOf = (page: Page) => page.evaluate(() => Howler.ctx.state);

/** Waits until something other than silence reaches the speakers. */
async function expectSignal(page: Page) {
  const tap = await page.evaluateHandle(() =>
    Howler.masterGain.connect(Howler.ctx.createAnalyser()),
  );
  await page.waitForFunction(
    (analyser) => {
      const wave = new Float32Array(analyser.fftSize);
      analyser.getFloatTimeDomainData(wave);
      return wave.some((value) => Math.abs(value) > 0.002);
    },
    tap,
    { polling: 50 },
  );
}

function setHidden(page: Page, value: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

test('music waits for a gesture, follows its slider, and rests while the tab is hidden', async ({
  page,
}) => {
  const fetched: string[] = [];
  const warnings: string[] = [];
  page.on('request', (request) => request.url().endsWith('.mp3') && fetched.push(request.url()));
  page.on('console', (message) => /audio/i.test(message.text()) && warnings.push(message.text()));
  await page.addInitScript(() => {
    localStorage['third-law.settings'] = '{"playsTitleBattle":false}';
  });
  await page.goto(`?${QUICK}`);
  await expect(button(page, 'Settings')).toBeVisible();
  expect(await page.evaluate(() => typeof Howler)).toBe('undefined');
  expect(fetched).toEqual([]);

  await button(page, 'Settings').click();
  await page.waitForFunction(() => window.Howler?.ctx);
  await expect.poll(() => playing(page)).toEqual(['title 0.6']);
  await expectSignal(page);
  await page.getByRole('slider', { name: 'Music' }).fill('0.25');
  expect(await playing(page)).toEqual(['title 0.25']);

  await setHidden(page, true);
  await expect.poll(() => stateOf(page)).toBe('suspended');
  await setHidden(page, false);
  await expect.poll(() => stateOf(page)).toBe('running');
  await expectSignal(page);

  // As when the system takes the speakers for a call.
  await page.evaluate(() => Howler.ctx.suspend());
  await page.keyboard.press('Escape');
  await expect.poll(() => stateOf(page)).toBe('running');
  expect(await playing(page)).toEqual(['title 0.25']);
  expect(fetched.filter((url) => url.includes('title'))).toHaveLength(1);
  expect(warnings).toEqual([]);
});
