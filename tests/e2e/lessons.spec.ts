import { expect, type Page } from '@playwright/test';
import { action, button, clickSquare, preview, prompt, QUICK, test } from './playing.ts';

type Move = string | readonly [number, number] | { readonly action: string };

const confirmed = (id: string): Move[] => [{ action: id }, 'Confirm'];

/** What to press where nothing is pointed out: Watch, the answers, and each last step. */
const OWN_MOVES: Record<string, Move[][]> = {
  'Move and fire': [[[6, 4], [9, 2], 'Confirm']],
  'Cover and flanking': [[[7, 3], [8, 5], 'Confirm']],
  'Suppression and rally': [['Watch'], [...confirmed('rally'), ...confirmed('burst')]],
  'Bursts, aim and held angles': [[{ action: 'hold' }, [8, 5]]],
  'Wounds and first aid': [['Watch'], [[4, 4], ...confirmed('treat')]],
  'Recoil in zero g': [confirmed('burst')],
  Momentum: [confirmed('single')],
  Grenades: [[{ action: 'grenade' }, [9, 6]]],
  'Quality Dice': [['6.65'], ['9 wounds'], ['4'], [[8, 3], [9, 2], 'Confirm']],
  'Hard d20': [['severe'], ['The crate stops it'], [{ action: 'burst' }, [6, 6]]],
  'Roll-Under': [['14'], ['12'], ['2'], ['3'], [[8, 3], [9, 5], 'Confirm']],
};

const coach = (page: Page) => page.getByRole('region', { name: 'Coach' });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const offer = (page: Page) => link(page, /Take the first lesson/);

async function make(page: Page, move: Move) {
  await prompt(page);
  if (typeof move === 'string') await button(page, move).click();
  else if ('action' in move) await action(page, move.action).click();
  else await clickSquare(page, { x: move[0], y: move[1] });
}

/** A button is lit only after the frame that draws it. */
async function settle(page: Page) {
  await prompt(page);
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}

/** Clicks whatever is lit, or else the ringed square, until the step is done. */
async function followPointer(page: Page, done: number) {
  const progress = coach(page).getByRole('progressbar');
  await settle(page);
  while ((await progress.getAttribute('value')) === String(done)) {
    const [lit, ring] = [page.locator('[data-pointed]'), page.locator('.lesson-ring')];
    const box = await ((await lit.count()) ? lit : ring).boundingBox();
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await settle(page);
  }
}

test('a newcomer is offered the first lesson, and completes every one', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`?${QUICK}`);
  await offer(page).click();
  for (const [title, ownMoves] of Object.entries(OWN_MOVES)) {
    await expect(coach(page).getByRole('heading', { level: 1 })).toHaveText(title);
    const progress = coach(page).getByRole('progressbar');
    const steps = Number(await progress.getAttribute('max'));
    const left = [...ownMoves];
    for (let done = 0; done < steps; done++) {
      await prompt(page);
      if (await coach(page).locator('.answers button').count())
        for (const move of left.shift()) await make(page, move);
      else await followPointer(page, done);
      await expect(progress).toHaveAttribute('value', String(done + 1));
    }
    await expect(coach(page)).toContainText('Lesson complete');
    await link(page, title === 'Roll-Under' ? 'All lessons' : 'Next lesson').click();
  }
  await page.reload();
  await expect(page.getByText('11 of 13 done')).toBeVisible();
  await button(page, 'Title screen').click();
  await button(page, /^Saves/).click();
  await expect(page.locator('.save-list li')).toHaveCount(0);
  await button(page, 'Title screen').click();
  await expect(link(page, /^Lessons/)).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
  await expect(button(page, /^Continue/)).toHaveCount(0);
});

test('a lesson survives wrong orders, undo, a reload and a failed try', async ({ page }) => {
  await page.goto(`?${QUICK}#/lessons/jousting`);
  await expect(page.getByRole('alert')).toContainText('no lesson called “jousting”');
  await link(page, /Move and fire/).click();
  await make(page, { action: 'end-turn' });
  await expect(coach(page)).toContainText('First move to the marked square');
  await make(page, { action: 'hold' });
  await expect(page.locator('[data-pointed]')).toHaveText('Cancel');
  await followPointer(page, 0);
  await button(page, 'Undo').click();
  await expect(coach(page)).toContainText('step 1 of 3');
  await followPointer(page, 0);

  await page.reload();
  await expect(coach(page)).toContainText('64% to wound');
  await make(page, [10, 6]);
  await expect(preview(page)).toContainText('Light 35%');
  await make(page, 'Confirm');
  await expect(page.getByRole('log')).toContainText('14 +3 skill = 17, needs 10: hit');

  await make(page, { action: 'end-turn' });
  await button(page, 'Try again').click();
  await expect(page.getByRole('log')).not.toContainText('Round 3');
  await make(page, 'Show me');
  await followPointer(page, 2);
  await button(page, 'Restart').click();
  await expect(coach(page)).toContainText('step 1 of 3');
});

test('the title stops offering a lesson to one who has played a battle', async ({ page }) => {
  await page.goto(`?scenario=cargo-bay&seed=1&sides=human,easy&${QUICK}`);
  await prompt(page);
  await page.goto('./');
  await expect(button(page, /^Continue/)).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
});
