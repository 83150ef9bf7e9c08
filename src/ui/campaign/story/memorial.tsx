import type { JSX } from 'preact';
import { missionOf } from '../../../campaign/lookup.ts';
import { SoldierPortrait } from '../../squads/soldier-portrait.tsx';
import type { Desk } from '../aboard/desk.ts';
import { describeService } from '../words.ts';

export function Memorial({ campaign: { fallen } }: Pick<Desk, 'campaign'>): JSX.Element {
  return (
    <section class="panel stack" aria-label="Memorial">
      <h2>The inner door of the lock</h2>
      {fallen.length === 0 && (
        <p class="dim">The names of the dead are cut here. So far it is bare metal.</p>
      )}
      <ul class="cards memorial">
        {fallen.map(({ hand, day, mission, fate }) => (
          <li key={hand.id} class="person">
            <SoldierPortrait soldier={hand.character} />
            <div>
              <h3>{hand.character.name}</h3>
              <p class="eyebrow">
                Day {day}
                {mission && ` · ${missionOf(mission).name}`}
              </p>
              <p>
                {hand.character.name} {fate}.
              </p>
              <p class="dim small">{describeService(hand)}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
