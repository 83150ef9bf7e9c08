import { expect } from '@playwright/test';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { openEyes, type Sight } from './monkey/eyes.ts';
import { flurry } from './monkey/hands.ts';
import { type Stop, TOURS } from './monkey/stops.ts';
import { button, QUICK, test } from './playing.ts';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Inputs for each look at the screen. Fewer are aimed more often, and cost more frames. */
const FLURRY = Number(process.env.MONKEY_FLURRY ?? 10);
/** Flurries that the monkey may give on other screens before it is led back. */
const LEASH = 2;

test.use({
  deviceScaleFactor: 0.25,
  viewport: { width: 1280, height: 720 },
  acceptDownloads: false,
  reducedMotion: 'reduce',
});

test('the monkey’s tours come to 5,000 inputs', () => {
  const stops = Object.values(TOURS).flat();
  expect(stops.reduce((sum, [, inputs]) => sum + inputs, 0)).toBe(5000);
});

test('a finger held for an explanation does not swallow a screen reader’s click', async ({
  page,
}) => {
  await page.goto('./');
  const motto = page.locator('.motto');
  await motto.evaluate((each) => each.setAttribute('title', 'Newton'));
  // The code that explains titles arrives after the menu.
  await expect(async () => {
    await motto.dispatchEvent('pointerdown', { pointerType: 'touch' });
    await expect(page.getByText('Newton')).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 30_000 });
  await button(page, 'Credits').dispatchEvent('click');
  await expect(page.getByRole('dialog', { name: 'Credits' })).toBeVisible();
});

for (const [place, [tour, stops]] of Object.entries(TOURS).entries()) {
  test(`a monkey raises no error in the ${tour}`, async ({ page, context, errors }) => {
    test.slow();
    const generator = xoroshiro128plus(SEED * 10 + place);
    generator.jump();
    const random = () => uniformFloat64(generator);
    const devtools = await context.newCDPSession(page);
    const hands = { page, devtools, random };
    const given: string[] = [];
    const tally: Record<string, number> = {};

    async function look(waits: boolean): Promise<Sight> {
      const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', {
        expression: `look(${random()}, ${waits})`,
        awaitPromise: true,
        returnByValue: true,
      });
      const problem = errors[0] ?? exceptionDetails?.exception?.description ?? result.value.fault;
      if (problem) throw new Error(problem);
      return result.value;
    }

    async function leadTo([screen, , go]: Stop) {
      const turn = Math.floor(random() * 1000);
      given.push(`(led to ${screen}, turn ${turn})`);
      // The monkey's last input may still be taking the page somewhere else.
      await expect(async () => {
        await go(page, turn);
        await page.waitForFunction(`screenName() === '${screen}'`, null, { polling: 20 });
      }).toPass({ timeout: 100_000 });
    }

    async function visit(stop: Stop) {
      const [screen, inputs] = stop;
      let strayed = LEASH;
      for (let count = 0; count < inputs; count += FLURRY) {
        if (strayed === LEASH) await leadTo(stop);
        const sight = await look(random() < 0.8);
        strayed = sight.screen === screen ? 0 : (strayed % LEASH) + 1;
        const giving = flurry(hands, Math.min(FLURRY, inputs - count)).map((input) => {
          const [words, give] = input(hands, sight);
          tally[sight.screen] = (tally[sight.screen] ?? 0) + 1;
          given.push(`${sight.screen}: ${words}`);
          // The browser may refuse an event that it has nowhere to send just then.
          return give().catch(give);
        });
        await Promise.all(giving);
      }
      await look(true);
    }

    // Listening keeps the browser from opening a picker that nobody would close.
    page.on('filechooser', () => {});
    await page.addInitScript(openEyes, SEED);
    await page.goto(`?${QUICK}`);
    // All is still laid out, drawn and hit, but the browser need not turn it into pixels.
    await page.addStyleTag({ content: 'body, dialog, ::backdrop { opacity: 0 !important }' });
    try {
      for (const stop of stops) await visit(stop);
    } catch (cause) {
      const last = given.slice(-30).join('\n');
      throw new Error(`With MONKEY_SEED=${SEED}, at ${page.url()}, after:\n${last}`, { cause });
    }
    const counts = Object.entries(tally).sort(([, a], [, b]) => b - a);
    console.log(`Seed ${SEED}, ${tour}: ${counts.map((count) => count.join(' ')).join(', ')}`);
    for (const [screen] of stops) expect(tally, 'screens reached').toHaveProperty([screen]);
  });
}
