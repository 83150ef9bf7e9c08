import type { Situation } from '../../battle/action.ts';
import { isRefusal } from '../../battle/command.ts';
import type { Outcome } from '../../battle/prospect.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { rosterEntry } from '../../battle/view.ts';
import { percent, withPercents } from '../../dice/percent.ts';
import { type Onlooker, outlookOf } from '../battle/outlook.ts';
import { listedProspects, type Preview } from '../battle/preview.ts';
import { tellKick, tellSlide } from '../hud/flight-words.ts';
import { sentences, withCommas } from './sentences.ts';
import { tellCover, tellPlace } from './square-words.ts';

type Told = Pick<Outcome, 'label' | 'chance'> & Partial<Pick<Outcome, 'harm'>>;

export function tellOdds(outcomes: readonly Told[]): string {
  const rounded = withPercents(outcomes, ({ harm = 0 }) => harm > 0);
  return withCommas(rounded.map(({ label, shown }) => `${label} ${shown}%`));
}

function tellOnlooker({ enemy, lastSeen, blind, cover, woundChance }: Onlooker): string {
  return withCommas([
    `${lastSeen || blind ? 'In line with' : 'Seen by'} ${enemy.character.name}`,
    lastSeen && 'as last seen',
    blind ? 'hidden by darkness' : tellCover(cover),
    woundChance !== null && `your shot ${percent(woundChance)}% to wound`,
  ]);
}

/** What the preview panel shows of an order, but for the working of its odds. */
export function tellPreview(
  ruleset: Ruleset,
  situation: Situation,
  { answer, onward }: Preview,
): string {
  if (isRefusal(answer)) return sentences([answer.reason]);
  const { title, route, gates = [], kick, remark } = answer;
  const { onlookers, slide } = outlookOf(ruleset, situation, answer);
  return sentences([
    withCommas([title, route && `cost ${route.cost}`]),
    onward && route && `This turn he gets to ${tellPlace(route.to)}`,
    ...listedProspects(answer).map((prospect) => {
      const whose = withCommas([
        rosterEntry(situation.view, prospect.soldier).name,
        prospect.breakdown().cover,
      ]);
      return `${whose}: ${tellOdds(prospect.outcomes)}`;
    }),
    ...gates.map(({ chance, text }) => `${percent(chance)}% ${text}`),
    remark,
    kick?.flight && tellKick(kick),
    slide && tellSlide(slide),
    ...(route ? onlookers.map(tellOnlooker) : []),
    route && onlookers.length === 0 && 'No known enemy sees it',
  ]);
}
