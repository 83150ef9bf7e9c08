import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { action, button, prompt, QUICK } from './playing.ts';
import { campaignAt } from './voyage.ts';

/** Called at each screen or dialog that a walk comes to. */
export type Look = (name: string) => Promise<void>;

const way = (page: Page, name: string) =>
  page.locator('.way', { has: page.getByText(name, { exact: true }) }).click();

async function arrive(page: Page, look: Look, name: string, landmark: string) {
  await page.locator(landmark).first().waitFor();
  await look(name);
}

async function inDialog(page: Page, look: Look, name: string, opener: string | RegExp) {
  await button(page, opener).first().click();
  await arrive(page, look, name, '.dialog[open]');
  await page.keyboard.press('Escape');
  await expect(page.locator('.dialog[open]')).toHaveCount(0);
}

async function openFile(page: Page, text: string) {
  await page.goto(`?${QUICK}`);
  await page
    .locator('[type="file"]')
    .setInputFiles({ name: 'walk.json', mimeType: '', buffer: Buffer.from(text) });
}

async function menus(page: Page, look: Look) {
  await page.goto(`?${QUICK}`);
  await arrive(page, look, 'title', '.ways');
  for (const name of ['Settings', 'Rules', 'Credits', 'Controls'])
    await inDialog(page, look, name, name);
  for (const [name, entry, landmark] of [
    ['briefing', 'Play', '.briefing-columns'],
    ['setup', 'Skirmish', '.scenario-picker'],
    ['hangar', 'Dogfight', '.hangar'],
    ['saves', 'Saves', '.saves'],
    ['lessons', 'Lessons', '.lesson-cards'],
  ]) {
    await page.goto(`?${QUICK}`);
    await way(page, entry);
    await arrive(page, look, name, landmark);
  }
}

async function battle(page: Page, look: Look) {
  await page.goto(`?scenario=cargo-bay&seed=7&sides=human,easy&fog=off&${QUICK}`);
  await prompt(page);
  await look('battle');
  await action(page, 'burst').click();
  await look('shot');
  await button(page, 'Cancel').click();
  await button(page, 'Hint').click();
  await arrive(page, look, 'hint', '.hint .options');
  await button(page, 'Hint').click();
  await inDialog(page, look, 'soldier', /^Okafor/);
  await inDialog(page, look, 'battle menu', 'Menu');
  await inDialog(page, look, 'log', 'Whole log');
  await inDialog(page, look, 'rule', 'H11');
  await button(page, 'Menu').click();
  await inDialog(page, look, 'save', 'Save or export');
  await button(page, 'Menu').click();
  await button(page, 'Replay so far').click();
  await arrive(page, look, 'replay', '.replay-bar');
  await inDialog(page, look, 'take over', 'Take over from here');
}

async function otherBattles(page: Page, look: Look) {
  await page.goto(`?scenario=black-ice&seed=7&sides=human,human&${QUICK}`);
  await prompt(page);
  await look('twelve a side');
  await page.goto(`?scenario=cargo-bay&seed=7&sides=human,human&fog=on&${QUICK}`);
  await arrive(page, look, 'hand-over', '[data-phase=hand-over] .cover');
  await page.goto(`?scenario=hull-walk&seed=3&sides=random,normal&${QUICK}`);
  await arrive(page, look, 'result', '.verdict');
  await page.goto(`?${QUICK}#/lessons/recoil`);
  await prompt(page);
  await look('lesson');
}

async function space(page: Page, look: Look) {
  for (const game of ['dogfight', 'ship-duel']) {
    await page.goto(`?scenario=${game}&seed=1&sides=human,normal&${QUICK}`);
    await prompt(page);
    await look(game);
  }
  await page.goto(`?scenario=dogfight&seed=1&sides=random,normal&${QUICK}`);
  await arrive(page, look, 'result in space', '.verdict');
  await page.goto(`?${QUICK}#/lessons/dogfight`);
  await arrive(page, look, 'lesson in space', '.coach');
}

async function studies(page: Page, look: Look) {
  for (const [name, hash, landmark] of [
    ['lab catalogue', 'lab', '.lab-catalogue'],
    ['lab', 'lab/fused.shot', '.lab .odds-bar, .lab .plot svg'],
    ['curve', 'lab/fused.shot?view=curve', '.lab .plot svg'],
    ['heat map', 'lab/fused.shot?view=heat', '.heat-map'],
    ['trials', 'lab/fused.shot?view=trials', '.lab .plot svg'],
    ['pinned', 'lab/fused.shot?view=pinned&pin=d20.shot', '.lab .plot svg'],
    ['comparison', 'lab/compare', '.lab section'],
    ['reference', 'rules/H19', '.reference'],
    ['sandbox', 'sandbox?show=shot', '.sandbox[data-phase=ready]'],
    ['editor', 'editor', '.editor canvas'],
  ]) {
    await page.goto('about:blank');
    await page.goto(`?${QUICK}#/${hash}`);
    await arrive(page, look, name, landmark);
  }
  await inDialog(page, look, 'new map', /^New/);
  await inDialog(page, look, 'open map', 'Open');
}

async function squads(page: Page, look: Look) {
  await page.goto('#/squads');
  await arrive(page, look, 'squads', 'main h1');
  await button(page, /^New squad/).click();
  await button(page, /^Rifleman/).click();
  for (const name of ['Training', 'Gear', 'Sheets']) {
    await page.getByRole('radio', { name, exact: true }).check();
    await look(name);
  }
  await inDialog(page, look, 'print', 'Print');
  await inDialog(page, look, 'share', 'Share');
}

async function campaign(page: Page, look: Look) {
  await page.goto('#/campaign');
  await arrive(page, look, 'charter', '.slots');
  await openFile(page, readFileSync('tests/fixtures/campaign-v1.json', 'utf8'));
  const parts = page.locator('.ship-parts button');
  await parts.first().waitFor();
  for (const part of await parts.all()) {
    await part.click();
    await look(await part.locator('b').innerText());
  }
  await inDialog(page, look, 'ship’s menu', 'Menu');
  await parts.filter({ hasText: 'Tasks' }).click();
  await inDialog(page, look, 'news', 'Roll');
  await parts.first().click();
  await button(page, 'Take the contract').first().click();
  await button(page, 'Set out').click();
  await page.getByText('Standing off').first().waitFor();
  await look('boarding party');
  for (const [stage, landmark] of [
    ['debrief', '[aria-label=Report]'],
    ['ended', '[aria-label=Ending]'],
  ]) {
    await openFile(page, campaignAt(stage));
    await arrive(page, look, stage, landmark);
  }
  await page.goto(`?scenario=campaign&seed=1&${QUICK}`);
  await arrive(page, look, 'prologue', 'text=Go aboard');
}

/** Between them, these come to every screen and main dialog. */
export const WALKS = { menus, battle, otherBattles, space, studies, squads, campaign };
