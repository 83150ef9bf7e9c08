import type { JSX } from 'preact';
import { endingOf } from '../../../campaign/lookup.ts';
import { OUTCOMES } from '../../../campaign/mission.ts';
import { showCampaign } from '../../navigation.ts';
import { Press } from '../../parts/press.tsx';
import { SoldierPortrait } from '../../squads/soldier-portrait.tsx';
import type { Desk } from '../aboard/desk.ts';
import { Figures } from '../aboard/figures.tsx';
import { balance, describeService, OUTCOME_NAMES } from '../words.ts';
import { Memorial } from './memorial.tsx';
import { Prose } from './prose.tsx';
import { RouteChart } from './route-chart.tsx';

export function Ending({ campaign }: Desk): JSX.Element | null {
  const { stage, past, crew, day, money, fallen } = campaign;
  if (stage.name !== 'ended') return null;
  const ending = endingOf(stage.ending);
  const contracts = OUTCOMES.map(
    (each) => [OUTCOME_NAMES[each], past.filter(({ outcome }) => outcome === each).length] as const,
  );
  return (
    <>
      <section class="panel stack" aria-label="Ending">
        <header class="verdict" data-side={ending.isVictory ? 0 : 1}>
          <p class="eyebrow">{ending.isVictory ? 'The campaign is won' : 'The campaign is lost'}</p>
          <h2 class="headline">{ending.name}</h2>
        </header>
        <Prose paragraphs={ending.text(past)} />
        <RouteChart campaign={campaign} />
        <div class="decision ruled">
          <Figures
            figures={[
              ['Days', day],
              ...contracts,
              ['Dead', fallen.length],
              ['Account', balance(money)],
            ]}
          />
          <Press name="Another campaign" look="primary" act={() => showCampaign()} />
        </div>
      </section>
      {crew.length > 0 && (
        <section class="panel stack" aria-label="Survivors">
          <h2>Those who came through</h2>
          <ul class="cards">
            {crew.map((hand) => (
              <li key={hand.id} class="person">
                <SoldierPortrait soldier={hand.character} />
                <div>
                  <h3>{hand.character.name}</h3>
                  <p class="dim small">{describeService(hand)}</p>
                </div>
              </li>
            ))}
          </ul>
        </section>
      )}
      <Memorial campaign={campaign} />
    </>
  );
}
