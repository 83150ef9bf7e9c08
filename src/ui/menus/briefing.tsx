import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { type Battle, BOTH_SIDES, type Side } from '../../battle/state.ts';
import { humanSides, type Skirmish } from '../../match/skirmish.ts';
import { ARMOUR } from '../../roster/armour.ts';
import type { Character } from '../../roster/character.ts';
import { CHASSIS } from '../../roster/vehicles.ts';
import { deploy, hasZeroG } from '../../scenario/deploy.ts';
import { counted } from '../../words/amounts.ts';
import { figureOf } from '../battle/picture.ts';
import { fight } from '../launch.ts';
import { showMenu } from '../navigation.ts';
import { MapPicture } from '../parts/map-picture.tsx';
import { SideMark } from '../parts/marks.tsx';
import { Portrait } from '../parts/portrait.tsx';
import { Primer } from '../parts/primer.tsx';
import { Terms } from '../parts/terms.tsx';
import { describeRules, describeScenario, describeSeat } from './describe.ts';
import { Frame } from './frame.tsx';
import { LevelChoice } from './level-choice.tsx';

/** The sides whose positions and gear everyone at the screen may know. */
function openSides({ fog, seats }: Skirmish): readonly Side[] {
  const people = humanSides(seats);
  if (!fog || people.length === 0) return BOTH_SIDES;
  return people.length === 1 ? people : [];
}

function shellOf({ vehicle, armour }: Character): string {
  return (vehicle ? CHASSIS[vehicle.kind] : ARMOUR[armour]).name;
}

function Squad({
  skirmish,
  battle,
  side,
}: {
  readonly skirmish: Skirmish;
  readonly battle: Battle;
  readonly side: Side;
}): JSX.Element {
  const { scenario, ruleset, seats } = skirmish;
  const { name, orders, soldiers, vehicles } = scenario.sides[side];
  return (
    <section class="stack tight">
      <h2 class="eyebrow">
        <SideMark side={side} /> {name} · {describeSeat(seats, side)}
      </h2>
      {openSides(skirmish).includes(side) ? (
        <ul class="squad">
          {battle.soldiers
            .filter((each) => each.side === side)
            .map((soldier) => (
              <li key={soldier.id}>
                <Portrait figure={figureOf(ruleset, battle.board, soldier)} />
                <p>
                  <b>{soldier.character.name}</b>{' '}
                  {soldier.character.hero && <span class="dim small">hero</span>}
                  <br />
                  <span class="dim small">
                    {ruleset.summary(soldier).arms} · {shellOf(soldier.character)}
                  </span>
                </p>
              </li>
            ))}
        </ul>
      ) : (
        <p class="dim">
          {soldiers.length} soldiers
          {vehicles.length > 0 && ` and ${counted(vehicles.length, 'vehicle')}`}, positions unknown.
        </p>
      )}
      {humanSides(seats).includes(side) && <p>{orders}</p>}
    </section>
  );
}

export function BriefingScreen({ skirmish }: { readonly skirmish: Skirmish }): JSX.Element {
  const { scenario, ruleset, options, fog, seed } = skirmish;
  const battle = useMemo(() => deploy(scenario, ruleset, fog, options), [skirmish]);
  // Fetches the board's code while the player reads. The battle screen reports a failure.
  useEffect(() => void import('../battle/session.ts').catch(() => {}), []);
  return (
    <Frame name="briefing" setting={scenario.setting} sky={scenario.sky}>
      <div class="sheet-of-menu">
        <header>
          <p class="eyebrow">
            Briefing · {describeRules(skirmish)} · {describeScenario(scenario)} · fog{' '}
            {fog ? 'on' : 'off'} · seed {seed}
          </p>
          <h1>{scenario.name}</h1>
        </header>
        <div class="briefing-columns">
          <div class="panel">
            <MapPicture scenario={scenario} showing={openSides(skirmish)} />
          </div>
          <div class="panel stack situation">
            {scenario.briefing.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
            <Terms scenario={scenario} />
            {BOTH_SIDES.map((side) => (
              <Squad key={side} skirmish={skirmish} battle={battle} side={side} />
            ))}
            <LevelChoice
              seats={skirmish.seats}
              onChange={(seats) => showMenu({ name: 'briefing', skirmish: { ...skirmish, seats } })}
            />
          </div>
          <div class="panel">
            <Primer ruleset={ruleset} zeroG={hasZeroG(scenario)} />
          </div>
        </div>
        <footer class="spread">
          <button
            type="button"
            class="button"
            onClick={() => showMenu({ name: 'setup', skirmish })}
          >
            Change setup
          </button>
          <button type="button" class="button primary large" onClick={() => fight(skirmish)}>
            Begin
          </button>
        </footer>
      </div>
    </Frame>
  );
}
