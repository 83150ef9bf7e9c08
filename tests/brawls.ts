import fc from 'fast-check';
import { legalChoices, situationOf } from '../src/battle/check.ts';
import { execute, open, sideToPlay } from '../src/battle/execute.ts';
import { viewOf } from '../src/battle/view.ts';
import { seededFaces } from '../src/dice/generator.ts';
import { WEAPON_IDS } from '../src/roster/weapons.ts';
import { FUSED } from '../src/rulesets/fused/index.ts';
import { deploy } from '../src/scenario/deploy.ts';
import { drawn, TROOPER } from './table.ts';

const [WIDTH, HEIGHT, SOLDIERS] = [10, 8, 6];

const fighter = fc.record({
  hero: fc.boolean(),
  levels: fc.constant({ ...TROOPER.levels, melee: 2, 'support-weapons': 3 }),
  weapons: fc.array(
    fc.record({
      id: fc.constantFrom(...WEAPON_IDS.filter((id) => id !== 'grenade')),
      rounds: fc.constant(60),
    }),
    { minLength: 1, maxLength: 2 },
  ),
  grenades: fc.nat(2),
  armour: fc.constantFrom('vest', 'heavy-armour'),
  kit: fc.subarray(['knife', 'medkit']),
});

const exactly = (item, length: number) => fc.array(item, { minLength: length, maxLength: length });

/** Small, crowded battles on random terrain, with and without weight. */
export function brawls({ fog = fc.boolean(), terrain = '..........::,##%+OCc=-' } = {}) {
  return fc
    .record({
      cells: exactly(fc.constantFrom(...terrain), WIDTH * HEIGHT),
      places: fc.uniqueArray(fc.nat(WIDTH * HEIGHT - 1), {
        minLength: SOLDIERS,
        maxLength: SOLDIERS,
      }),
      soldiers: exactly(fighter, SOLDIERS),
      weight: fc.constantFrom(0, 0, WIDTH / 2, WIDTH),
      seed: fc.nat(),
      fog,
    })
    .map(({ cells, places, weight, seed, ...options }) => {
      const glyphs = cells.map((glyph, index) =>
        places.includes(index) ? places.indexOf(index) : glyph,
      );
      const picture = glyphs.join('').replace(new RegExp(`.{${WIDTH}}`, 'g'), '$& ');
      const zones = weight ? [{ x: 0, y: 0, width: weight, height: HEIGHT, gravity: true }] : [];
      const rest = { friends: SOLDIERS / 2, gravity: false, roundLimit: 6, zones };
      return { scenario: drawn(picture, { ...options, ...rest }), seed };
    });
}

/** Plays a brawl with random commands, each kind of action as likely as another. */
export function* steps({ scenario, seed }) {
  const [faces, lots] = [seededFaces(seed), seededFaces(seed, 1)];
  const pick = (items) => items[lots(items.length) - 1];
  let { battle } = open(FUSED, deploy(scenario, FUSED, scenario.fog), faces);
  while (!battle.result) {
    const situation = situationOf(viewOf(battle, sideToPlay(battle)));
    const choices = legalChoices(FUSED, situation);
    const kind = pick([...new Set(choices.map(({ action }) => action))]);
    const choice = pick(choices.filter(({ action }) => action === kind));
    const done = execute(FUSED, battle, choice.command, faces);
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
