import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { feeOf } from '../../../campaign/crew.ts';
import { KEEP } from '../../../campaign/days.ts';
import { rulesetOf, stageOf } from '../../../campaign/lookup.ts';
import { CAMPAIGN_LIMITS } from '../../../campaign/state.ts';
import { type Character, levelOf, nameOf, SKILLS } from '../../../roster/character.ts';
import { dieName, dieOf } from '../../../rulesets/quality/rules/dice.ts';
import { dollars } from '../../../words/amounts.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Press } from '../../parts/press.tsx';
import { RuleTag } from '../../parts/rule-tag.tsx';
import { CharacterSheet } from '../../squads/character-sheet.tsx';
import { SoldierPortrait } from '../../squads/soldier-portrait.tsx';
import { describeGear } from '../../squads/words.ts';
import type { Desk } from '../aboard/desk.ts';
import { OrderButton } from '../aboard/order-button.tsx';

const SKILLS_NAMED = 3;

function bestSkills(recruit: Character): string {
  return SKILLS.toSorted((a, b) => levelOf(recruit, b) - levelOf(recruit, a))
    .slice(0, SKILLS_NAMED)
    .map((skill) => `${nameOf(skill)} ${dieName(dieOf(recruit, skill))}`)
    .join(', ');
}

export function Recruits(desk: Desk): JSX.Element {
  const { campaign } = desk;
  const { recruits } = stageOf(campaign, 'port');
  const read = useSignal<Character | null>(null);
  const show = (recruit: Character | null) => (): void => {
    read.value = recruit;
  };
  return (
    <section class="panel stack" aria-label="Recruits">
      <header>
        <h2>Looking for a berth</h2>
        <p class="dim">
          {recruits.length === 0 && 'Nobody else, in this port. '}The ship has{' '}
          {CAMPAIGN_LIMITS.crew} berths, and {campaign.crew.length} are taken. A recruit brings his
          own gear, and adds {dollars(KEEP)} a day to the upkeep. <RuleTag number="A33" />
        </p>
      </header>
      <ul class="cards">
        {recruits.map((recruit, place) => (
          <li key={recruit.name} class="person">
            <SoldierPortrait soldier={recruit} />
            <div>
              <h3>{recruit.name}</h3>
              <p>{bestSkills(recruit)}</p>
              <p class="dim small">{describeGear(recruit)}</p>
              <div class="row top">
                <Press name="His sheet" look="small" act={show(recruit)} />
                <OrderButton
                  desk={desk}
                  order={{ type: 'hire', recruit: place }}
                  name={`Hire for ${dollars(feeOf(recruit))}`}
                  look="small primary"
                />
              </div>
            </div>
          </li>
        ))}
      </ul>
      {read.value && (
        <Dialog title={read.value.name} wide onClose={show(null)}>
          <CharacterSheet soldier={read.value} ruleset={rulesetOf(campaign)} />
        </Dialog>
      )}
    </section>
  );
}
