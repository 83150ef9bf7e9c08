import { listModifiers } from '../../dice/modifier.ts';
import { plainCheck, targetOf } from '../../rulesets/2d6/rules/check.ts';
import { gunneryCheck } from '../../rulesets/2d6/rules/dogfight.ts';
import { gunneryOf } from '../../space/dogfight/checks.ts';
import { CANNON, WOLFHOUND } from '../../space/dogfight/designs.ts';
import { pilot } from '../../space/dogfight/encounters.ts';
import type { DogfightEvent } from '../../space/dogfight/events.ts';
import { sheetOf } from '../../space/dogfight/hulls.ts';
import { DOGFIGHT } from '../../space/dogfight/index.ts';
import { diceName, type Sheet } from '../../space/dogfight/sheet.ts';
import { craftIn, type Dogfight, speedOf } from '../../space/dogfight/state.ts';
import type { FightEvent } from '../../space/events.ts';
import { listed } from '../../words/phrases.ts';
import type { WrittenDice } from '../dice.ts';
import type { SpaceLesson } from './lesson.ts';

const PUPIL = pilot('Ibarra', 'halberd');
const DRONE = pilot('Drone', 'auroch');

const GUNS = ['Nose cannon', 'Left cannon', 'Right cannon'].map((name) => ({ ...CANNON, name }));

/** The worked examples need three sets of 3d6+2, and a lock of 2. */
const PUPILS: Sheet = { ...sheetOf(PUPIL), guns: GUNS, racks: [{ ...WOLFHOUND, count: 2 }] };

/** It is unarmed, and flies at the pupil's own speeds. */
const DRONES: Sheet = {
  ...sheetOf(DRONE),
  name: 'Target drone',
  hull: 70,
  handling: -3,
  speeds: PUPILS.speeds,
  fuel: 0,
  decoys: 1,
  guns: [],
  racks: [],
  turret: null,
};

/** The drone's speed in each round. */
const SPEEDS = ['cruise', 'cruise', 'fast', 'fast', 'slow'] as const;

const BARRAGE = gunneryCheck(gunneryOf(plainCheck(PUPILS.skills.gunnery), CANNON, GUNS.length));

function d6(...faces: readonly number[]): WrittenDice {
  return { 6: faces };
}

/** He wins the manoeuvre, and the drone fails to resist. It never attacks, so no initiative is rolled. */
const ON_ITS_TAIL = d6(2, 3, 6, 5);

function damageIn(events: readonly FightEvent<DogfightEvent>[]): string {
  return listed(events.flatMap((event) => (event.type === 'damaged' ? [event.points] : [])));
}

function droneSpeed(view: Dogfight): number {
  return speedOf(craftIn(view, 1));
}

export const DOGFIGHT_LESSON: SpaceLesson<Dogfight, DogfightEvent> = {
  id: 'dogfight',
  title: 'Guns and missiles',
  summary: 'Get on a drone’s tail, fire a barrage, and hold a lock for a missile.',
  game: DOGFIGHT,
  encounter: {
    id: 'dogfight-lesson',
    name: 'The gunnery range',
    summary: 'A fighter and a target drone.',
    roundLimit: SPEEDS.length + 1,
    sides: [
      { name: 'Harbour Patrol', orders: 'Shoot the drone down.', craft: [PUPIL] },
      { name: 'The range', orders: 'Evade.', craft: [DRONE] },
    ],
  },
  sheets: [PUPILS, DRONES],
  opening: d6(3),
  enemy: (view): Record<string, string> =>
    view.agenda[0]?.kind === 'orders'
      ? { speed: SPEEDS[view.round - 1] ?? 'cruise', stance: 'defence' }
      : {},
  steps: [
    {
      rule: 'U22',
      says: (view) =>
        `Both pilots give their orders unseen, and any difference in speed hinders both. The drone will stay at ${droneSpeed(view)} m/s. Match it at cruise, in the normal stance, and fly.`,
      wants: { speed: 'cruise', stance: 'normal' },
      dice: ON_ITS_TAIL,
      debrief: () =>
        'Your Piloting passed and the drone’s failed, so you are on its tail with a clear shot.',
    },
    {
      rule: 'U25',
      says: () =>
        `You may fire one set of guns, or several as a barrage. Each set after the first makes every roll harder. Fire the barrage of all ${GUNS.length}.`,
      wants: { weapon: 'barrage-123' },
      dice: d6(4, 4, 3, 4, 2, 3, 1, 2, 3),
      debrief: (events) =>
        `${GUNS.length} sets made ${GUNS.length} rolls, each with ${listModifiers(BARRAGE.modifiers)}, so under ${targetOf(BARRAGE)}. One missed, and the others dealt ${damageIn(events)}: a pass of 1 or 2 only glances, for a point a die.`,
    },
    {
      rule: 'U22',
      says: () =>
        'The drone cannot shoot back, so you need not resist it. Go to full attack, for a better Gunnery roll.',
      wants: { stance: 'attack' },
      dice: ON_ITS_TAIL,
    },
    {
      rule: 'U26',
      says: () =>
        `How far you pass by decides the damage, and one set alone takes no penalty. Fire only the nose cannon, which is ${diceName(CANNON)}.`,
      wants: { weapon: 'guns-1' },
      dice: d6(2, 3, 4, 4),
      debrief: (events) =>
        `A pass of 6 or more deals all that ${diceName(CANNON)} can: ${damageIn(events)}. The same guns glance for ${CANNON.dice}.`,
    },
    {
      rule: 'U27',
      says: () =>
        'A lock lasts only while you win position round after round. Keep your orders, and see what the drone does.',
      wants: {},
      dice: d6(4, 4, 2, 2),
      debrief: (_, view) =>
        `It sped up to ${droneSpeed(view)} m/s and shook you off. Your lock is gone.`,
    },
    {
      rule: 'U23',
      says: (view) =>
        `It will stay at ${droneSpeed(view)} m/s. Fly fast to match it, and start a new lock.`,
      wants: { speed: 'fast' },
      dice: ON_ITS_TAIL,
    },
    {
      rule: 'U27',
      says: () =>
        `The ${WOLFHOUND.name} has lock ${WOLFHOUND.lock}. This round counts as the first, so it cannot go yet. Fire the left cannon meanwhile.`,
      wants: { weapon: 'guns-2' },
      dice: d6(4, 4, 3, 4, 4),
      debrief: () => 'Be in position again next round, and the missile can go.',
    },
    {
      rule: 'U27',
      says: () =>
        `On your own now. The drone is about to brake to ${DRONES.speeds.slow} m/s. Stay on full attack, and give yourself the best chance to keep the lock.`,
      wants: { speed: 'slow' },
      isChallenge: true,
      dice: ON_ITS_TAIL,
    },
    {
      rule: 'U27',
      says: () =>
        'That is two rounds running. Finish it with the weapon that you could not use last round.',
      wants: { weapon: 'missile-1' },
      isChallenge: true,
      dice: d6(2, 3, 4, 4, 6, 5, 6, 5, 6, 4, 4),
      debrief: (events) =>
        `The drone dropped a decoy, but its ECM passed by less than the missile did. The ${WOLFHOUND.name} dealt ${damageIn(events)}.`,
    },
  ],
  learnt: {
    U25: 'A barrage is one roll for each set, all at −1 for each set after the first.',
    U26: 'A narrow pass glances for a point a die, and a pass of 6 or more deals the maximum.',
    U27: 'A lock is the rounds running in firing position, and this round counts.',
  },
  lab: {
    rule: '2d6.gunnery',
    inputs: {
      number: PUPILS.skills.gunnery,
      dice: CANNON.dice,
      bonus: CANNON.bonus,
      sets: GUNS.length,
    },
  },
};
