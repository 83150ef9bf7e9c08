import fc from 'fast-check';
import { choicesOf, situationOf } from '../src/battle/check.ts';
import { execute, open, sideToPlay } from '../src/battle/execute.ts';
import { viewOf } from '../src/battle/view.ts';
import { seededFaces } from '../src/dice/generator.ts';
import { MODIFICATIONS } from '../src/roster/modifications.ts';
import { VEHICLE_KINDS } from '../src/roster/vehicles.ts';
import { WEAPON_IDS } from '../src/roster/weapons.ts';
import { deploy } from '../src/scenario/deploy.ts';
import { drawn, TROOPER } from './table.ts';

const [WIDTH, HEIGHT, SOLDIERS] = [10, 8, 6];

const weapon = fc
  .constantFrom(...WEAPON_IDS.filter((id) => id !== 'grenade'), 'carbine', 'carbine')
  .chain((id) =>
    fc.record({
      id: fc.constant(id),
      rounds: fc.constantFrom(4, 60),
      mods: fc.subarray(
        [
          'silencer',
          'flashlight',
          'bayonet',
          'underbarrel-launcher',
          'large-em-assist',
          'recoilless',
        ].filter((mod) => MODIFICATIONS[mod].fits(id)),
        { maxLength: 1 },
      ),
    }),
  );

const fighter = fc.record({
  hero: fc.boolean(),
  levels: fc.constant({
    ...TROOPER.levels,
    melee: 2,
    'support-weapons': 3,
    technical: 3,
    'sensors-ew': 3,
    'vehicle-weapons': 3,
  }),
  weapons: fc.array(weapon, { minLength: 1, maxLength: 2 }),
  grenades: fc.nat(2),
  armour: fc.constantFrom('vest', 'spacesuit', 'heavy-armour', 'heavy-exoskeleton'),
  kit: fc.subarray(['knife', 'medkit', 'manoeuvring-pack']),
});

const vehicle = fc.record({
  name: fc.constant('Machine'),
  kind: fc.constantFrom(...VEHICLE_KINDS),
  levels: fc.constant({ combat: 2, 'vehicle-weapons': 2 }),
  armourClass: fc.nat(2),
  gun: fc.record({ id: fc.constantFrom('autocannon', 'fusion-gun'), size: fc.constantFrom(1, 2) }),
  missiles: fc.constant({ guidance: 8 }),
});

const exactly = (item, length: number) => fc.array(item, { minLength: length, maxLength: length });
const strip = (x: number, width: number) => ({ x, y: 0, width, height: HEIGHT });

/** Small, crowded battles on random terrain, with and without weight, air and light. */
export function brawls(ruleset, { fog = fc.boolean(), terrain = '..........::,##%+OCc=-' } = {}) {
  const machines = ruleset.hasVehicles ? 2 : 0;
  return fc
    .record({
      cells: exactly(fc.constantFrom(...terrain), WIDTH * HEIGHT),
      places: fc.uniqueArray(fc.nat(WIDTH * HEIGHT - 1), {
        minLength: SOLDIERS + machines,
        maxLength: SOLDIERS + machines,
      }),
      soldiers: exactly(fighter, SOLDIERS),
      fleet: exactly(vehicle, machines),
      weight: fc.constantFrom(0, 0, WIDTH / 2, WIDTH),
      hazards: fc.subarray([
        { ...strip(0, 3), air: false },
        { ...strip(4, 6), light: false },
      ]),
      switches: fc.subarray([
        { label: 'Spin down', round: 3, gravity: false },
        { label: 'Spin up', round: 5, gravity: true },
      ]),
      seed: fc.nat(),
      fog,
    })
    .map(({ cells, places, fleet, weight, hazards, seed, ...options }) => {
      const glyphs = cells.map((glyph, index) => {
        const place = places.indexOf(index);
        return place < 0 ? glyph : place < SOLDIERS ? place : '.';
      });
      const picture = glyphs.join('').replace(new RegExp(`.{${WIDTH}}`, 'g'), '$& ');
      const zones = [...hazards, ...(weight ? [{ ...strip(0, weight), gravity: true }] : [])];
      const squareOf = (index: number) => ({ x: index % WIDTH, y: Math.floor(index / WIDTH) });
      const vehicles = [0, 1].map((side) =>
        fleet[side] ? [{ ...fleet[side], at: squareOf(places[SOLDIERS + side]) }] : [],
      );
      const rest = { friends: SOLDIERS / 2, gravity: false, roundLimit: 6, zones, vehicles };
      return { ruleset, scenario: drawn(picture, { ...options, ...rest }), seed };
    });
}

/** Plays a brawl with random commands, each kind of action as likely as another. */
export function* steps({ ruleset, scenario, seed }) {
  const [faces, lots] = [seededFaces(seed), seededFaces(seed, 1)];
  const pick = (items) => items[lots(items.length) - 1];
  let { battle } = open(ruleset, deploy(scenario, ruleset, scenario.fog), faces);
  while (!battle.result) {
    const situation = situationOf(viewOf(battle, sideToPlay(battle)));
    let choices = [];
    while (choices.length === 0) choices = choicesOf(pick(ruleset.actions), situation);
    const choice = pick(choices);
    const done = execute(ruleset, battle, choice.command, faces);
    if (done.refused) throw new Error(`A legal command was refused: ${done.reason}`);
    const turnEnds = done.events.findIndex(({ type }) => /^(turn|round)Began$/.test(type));
    yield {
      ...choice,
      situation,
      before: battle,
      after: done.battle,
      events: done.events,
      /** The events up to the next soldier's turn. */
      ownEvents: turnEnds < 0 ? done.events : done.events.slice(0, turnEnds),
    };
    battle = done.battle;
  }
}

/** Checks each command of some brawls. `examine` says whether it found anything to check. */
export function forEachStep(arbitrary, numRuns: number, examine): number {
  let examined = 0;
  const property = fc.property(arbitrary, (brawl) => {
    for (const step of steps(brawl)) if (examine(step)) examined++;
  });
  fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  return examined;
}
