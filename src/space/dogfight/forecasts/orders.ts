import { callOf } from '../../../dice/call.ts';
import { meanOf } from '../../../dice/odds.ts';
import { percent } from '../../../dice/percent.ts';
import { checkLine } from '../../../rulesets/2d6/numbers.ts';
import { skillRoll, targetOf } from '../../../rulesets/2d6/rules/check.ts';
import { manoeuvre } from '../../../rulesets/2d6/rules/dogfight.ts';
import type { Consequences, Contingencies, FightPlan, Forecast } from '../../prompt.ts';
import {
  aimCheck,
  attackCheck,
  CLEAN,
  initiativeCheck,
  manoeuvreOf,
  resistCheck,
  turretCheck,
} from '../checks.ts';
import { exchangeOdds, firstChance, type Hopes, volleyOdds } from '../odds.ts';
import { flightsOf } from '../orders.ts';
import {
  type Craft,
  type Dogfight,
  enemiesOf,
  isStation,
  mayAttack,
  quarryOf,
  speedOf,
  under,
} from '../state.ts';
import { STANCE_IDS, STANCES } from '../tables.ts';
import { readyGuns, readyRacks, workingTurret } from '../weapons.ts';
import { sampleShot } from './attacks.ts';
import { gunForecast, missileForecast } from './strikes.ts';

/** The mean damage of a round from his first working set, and from his turret. */
function meanDealt(craft: Craft, foe: Craft, own: Hopes, his: Hopes): string {
  const [guns, turret] = [readyGuns(craft).slice(0, 1), workingTurret(craft)];
  const aimed = (pass: number): number =>
    meanOf(volleyOdds(guns, targetOf(aimCheck(craft, foe, { pass, edge: null }))), Number);
  const behind = turret
    ? meanOf(volleyOdds([turret], targetOf(turretCheck(craft, foe))), Number)
    : 0;
  return (own.turn * meanOf(own.wins, aimed) + his.position * behind).toFixed(1);
}

/** Each pair is his own figure, and then the enemy's. */
function figuresOf(
  view: Dogfight,
  craft: Craft,
  foe: Craft,
): Record<'position' | 'damage', readonly [string, string]> {
  const [own, his] = exchangeOdds(view, craft, foe);
  return {
    position: [`${percent(own.position)}%`, `${percent(his.position)}%`],
    damage: [meanDealt(craft, foe, own, his), meanDealt(foe, craft, his, own)],
  };
}

/** The enemy as he last flew, but with no afterburner and in the normal stance. */
function supposed(foe: Craft): Craft {
  const isOpen = flightsOf(foe).some(({ speed }) => speed === foe.orders.speed);
  return under(foe, {
    speed: isOpen ? foe.orders.speed : 'cruise',
    burns: false,
    stance: 'normal',
  });
}

/** What the figures on the options suppose. */
export function ordersHelp(quarry: Craft): string {
  if (isStation(quarry))
    return `Speed spoils your aim at ${quarry.name}, and its turret’s aim at you.`;
  return `Match his speed to fight, and miss it to get away. These figures suppose that he flies at ${speedOf(supposed(quarry))} m/s, stance normal.`;
}

function tablesFor(view: Dogfight, craft: Craft, foe: Craft): Contingencies[] {
  const grid = flightsOf(foe).map((flight) => ({
    heading: `${speedOf(under(foe, flight))}${flight.burns ? ' burn' : ' m/s'}`,
    cells: STANCE_IDS.map((stance) => figuresOf(view, craft, under(foe, { ...flight, stance }))),
  }));
  const table = (figure: 'position' | 'damage', title: string, rule: string): Contingencies => ({
    title: `${title}: yours / ${foe.name}’s`,
    rule,
    headings: ['He flies', ...STANCE_IDS.map((stance) => STANCES[stance].name)],
    rows: grid.map(({ heading, cells }) => [
      heading,
      ...cells.map((cell) => cell[figure].join(' / ').replace('% ', ' ')),
    ]),
  });
  return [table('position', 'Firing position', 'U24'), table('damage', 'Mean damage', 'U26')];
}

function exchangeForecast(view: Dogfight, craft: Craft, foe: Craft): Forecast {
  const [own, his] = exchangeOdds(view, craft, foe);
  const outcomes = [
    { id: 'hunter', label: 'You on his tail', tone: 'good', chance: own.position },
    { id: 'neither', label: 'Neither', tone: 'neutral', chance: 1 - own.position - his.position },
    { id: 'hunted', label: 'He on yours', tone: 'severe', chance: his.position },
  ] as const;
  const resist = checkLine('Resists', resistCheck(view, craft, foe), 'Piloting', 'U22');
  const resisting = callOf(manoeuvre, manoeuvreOf(view, foe, craft));
  const forecast = {
    title: `If ${foe.name} flies at ${speedOf(foe)} m/s, stance normal`,
    outcomes: outcomes.filter(({ chance }) => chance > 0),
  };
  if (!mayAttack(craft)) return { ...forecast, rolls: [resist], calls: [resisting] };
  return {
    ...forecast,
    detail: `${percent(firstChance(view, craft, foe))}% to attack first`,
    rolls: [
      checkLine('Initiative', initiativeCheck(craft), 'Battle Awareness', 'U21'),
      checkLine('Manoeuvres', attackCheck(craft, foe), 'Piloting', 'U22'),
      resist,
    ],
    calls: [
      callOf(manoeuvre, manoeuvreOf(view, craft, foe)),
      resisting,
      callOf(skillRoll, initiativeCheck(craft)),
    ],
  };
}

/** A run on a still target, which has no orders to guess. */
function runForecasts(craft: Craft, target: Craft): Forecast[] {
  if (!mayAttack(craft)) return [];
  const turret = workingTurret(target);
  return [
    ...readyRacks(craft, 0)
      .filter(({ number }) => number === null)
      .map((rack) =>
        missileForecast(
          `${rack.name}, if it stays still`,
          { craft, target, rack, position: CLEAN },
          false,
        ),
      ),
    ...sampleShot('On the run in', craft, target, CLEAN),
    ...(turret
      ? [gunForecast(`${target.name}’s turret`, turret, turretCheck(target, craft), craft)]
      : []),
  ];
}

function consequencesOf(view: Dogfight, craft: Craft, quarry: Craft): Consequences {
  const fighters = enemiesOf(view, craft).filter((each) => !isStation(each));
  const foes = fighters.toSorted((a, b) => Number(b === quarry) - Number(a === quarry));
  const others = foes.length > 1 || isStation(quarry) ? ', as if those two fought alone' : '';
  const text = `The odds are of one exchange before any stunt${others}. Mean damage counts each pilot’s first working set of guns, and any turret.`;
  return {
    forecasts: isStation(quarry)
      ? runForecasts(craft, quarry)
      : [exchangeForecast(view, craft, supposed(quarry))],
    contingencies: foes.flatMap((foe) => tablesFor(view, craft, foe)),
    notes: foes.length > 0 ? [{ text, rule: 'U24' }] : [],
  };
}

/** `craft` is under the orders being thought of. */
export function ordersPlan(view: Dogfight, craft: Craft): FightPlan {
  const { burns, speed, stance } = craft.orders;
  const quarry = quarryOf(view, craft);
  return {
    kind: `${burns ? 'afterburner' : speed}, ${STANCES[stance].name.toLowerCase()}`,
    brief(field) {
      const foe = supposed(quarry);
      const { position, damage } = figuresOf(view, craft, foe);
      const harm = `deal ${damage[0]}, take ${damage[1]}`;
      const isOfHarm = isStation(foe) || field === 'stance';
      return isOfHarm ? harm : `hunter ${position[0]}, hunted ${position[1]}`;
    },
    consequences: () => consequencesOf(view, craft, quarry),
  };
}
