import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { COURSE } from '../../../src/lessons/index.ts';
import { QUICK } from '../playing.ts';
import { campaignAt } from '../voyage.ts';

/** A screen, how many inputs set out from it, and the way there. A way may vary with `turn`. */
export type Stop = readonly [
  screen: string,
  inputs: number,
  go: (page: Page, turn: number) => Promise<unknown>,
];

const RULESETS = ['fused', 'quality', 'd20', '2d6'];
const LESSONS = COURSE.map(({ id }) => id);
const RULES = ['fused.shot', 'd20.drift', 'compare', 'quality.salvo', '2d6.gunnery', 'fused.blast'];

const inTurn = (items: readonly string[], turn: number) => items[turn % items.length];

/** Presses a control on the way to a screen, whatever the monkey has left lying over it. */
const press = (page: Page, selector: string, name: string | RegExp) =>
  page.locator(selector, { hasText: name }).first().dispatchEvent('click');

async function follow(page: Page, query: string, hash = '') {
  await page.evaluate('window.left = document.querySelector("main:not(.title)")');
  await page.evaluate(`follow(${JSON.stringify(`?${query}${QUICK}${hash}`)})`);
  if (!/^#\/(lab|rules)/.test(hash))
    await page.waitForFunction('!window.left?.isConnected', null, { polling: 10 });
}

const at = (hash: string) => (page: Page) => follow(page, '', hash);

const by = (way: string) => async (page: Page) => {
  await follow(page, '');
  await press(page, '.way b', new RegExp(`^${way}$`));
};

async function settings(page: Page) {
  await follow(page, '');
  await press(page, '.title button', /^Settings$/);
}

const fight = (query: (turn: number) => string) => (page: Page, turn: number) =>
  follow(page, `${query(turn)}&seed=${turn}&`);

async function open(page: Page, text: string | Buffer) {
  await follow(page, '');
  const file = { name: 'monkey.json', mimeType: '', buffer: Buffer.from(text) };
  await page.locator('.title [type=file]').setInputFiles(file);
}

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}.json`);

function aboard(part: string, inputs: number, stage?: string): Stop {
  async function go(page: Page) {
    await open(page, stage ? campaignAt(stage) : fixture('campaign-v1'));
    await press(page, '.ship-parts b', new RegExp(part, 'i'));
  }
  return [`campaign: ${part}`, inputs, go];
}

async function replay(page: Page, turn: number) {
  await open(page, fixture(inTurn(['save-v2-fused', 'save-v2-dogfight', 'save-v1-d20'], turn)));
  await page.locator('main.battle:not([data-phase=loading])').waitFor();
  if (await page.locator('.replay-bar').count()) return;
  await page.locator('[aria-label=Menu]').dispatchEvent('click');
  await press(page, 'button', 'Replay so far');
}

/** Each tour is one test. */
export const TOURS: Readonly<Record<string, readonly Stop[]>> = {
  menus: [
    ['title', 100, at('')],
    ['settings', 150, settings],
    ['setup', 200, by('Skirmish')],
    ['briefing', 60, by('Play')],
    ['hangar', 120, (page, turn) => by(inTurn(['Dogfight', 'Ship duel'], turn))(page)],
    ['lessons', 40, at('#/lessons')],
    ['squads', 80, at('#/squads')],
    ['squad builder', 350, (page) => open(page, fixture('squad-v1'))],
    ['saves', 100, by('Saves')],
  ],
  battles: [
    [
      'battle',
      300,
      fight((turn) => `scenario=cargo-bay&ruleset=${inTurn(RULESETS, turn)}&sides=human,rush`),
    ],
    ['battle', 200, fight(() => 'scenario=random&sides=human,human')],
    ['result', 40, fight(() => 'scenario=dogfight&sides=rush,rush')],
    ['replay', 150, replay],
    [
      'dogfight',
      200,
      fight((turn) => `scenario=dogfight&sides=human,${inTurn(['rush', 'human'], turn)}`),
    ],
    [
      'ship-duel',
      200,
      fight((turn) => `scenario=ship-duel&sides=human,${inTurn(['rush', 'human'], turn)}`),
    ],
    ['lesson', 160, (page, turn) => at(`#/lessons/${inTurn(LESSONS, turn)}`)(page)],
  ],
  workshops: [
    ['lab-catalogue', 40, at('#/lab')],
    ['lab', 350, (page, turn) => at(`#/lab/${inTurn(RULES, turn)}`)(page)],
    ['reference', 160, at('#/rules')],
    ['sandbox', 350, at('#/sandbox')],
    ['editor', 550, at('#/editor')],
  ],
  campaign: [
    ['campaign: slots', 120, at('#/campaign')],
    ['campaign: prologue', 30, fight(() => 'scenario=campaign')],
    aboard('contracts', 100),
    aboard('tasks', 90),
    aboard('crew', 200),
    aboard('sickbay', 80, 'debrief'),
    aboard('dockside', 100),
    aboard('journal', 30),
    aboard('memorial', 30, 'debrief'),
    aboard('target', 110, 'station'),
    aboard('debrief', 70, 'debrief'),
    aboard('ending', 40, 'ended'),
    ['campaign: fight', 100, (page) => open(page, fixture('campaign-v1-boarding'))],
  ],
};
