import { sumOf } from '../../numbers/sum.ts';
import { BEAM_BAND, SALVO_REACH, TORPEDO_BAND } from '../../rulesets/quality/rules/ship-ranges.ts';
import type { FightEvent } from '../../space/events.ts';
import { craftOf } from '../../space/fight.ts';
import { GUNNERY_TRIAL } from '../../space/ship-duel/encounters.ts';
import type { DuelEvent } from '../../space/ship-duel/events.ts';
import { SHIP_DUEL } from '../../space/ship-duel/index.ts';
import { type Sheet, sheetOf } from '../../space/ship-duel/ships.ts';
import { type Duel, marginOf, rangeOf } from '../../space/ship-duel/state.ts';
import { beamShot, defenceDice } from '../../space/ship-duel/weapons.ts';
import { diceText } from '../../space/ship-duel/words.ts';
import type { SpaceLesson } from './lesson.ts';

const NOTHING = { torpedoes: 0, missiles: 0, salvos: 0 };

/** The cruiser has the three beam dice of the worked example, and the target has no weapon to answer with. */
const REFITS: readonly Partial<Sheet>[] = [
  {
    beam: 3,
    stocks: { torpedoes: 2, missiles: 2, salvos: 0 },
    mounts: { torpedoes: 1, missiles: 2, salvos: 0 },
  },
  { hull: 12, beam: 0, defence: 1, stocks: NOTHING, mounts: NOTHING },
];

function beamDice(view: Duel): string {
  return diceText(beamShot(view, 0)?.dice ?? 0);
}

function damageIn(events: readonly FightEvent<DuelEvent>[]): number {
  return sumOf(events, (event) => ('damage' in event ? event.damage : 0));
}

export const SHIP_DUEL_LESSON: SpaceLesson<Duel, DuelEvent> = {
  id: 'ship-duel',
  title: 'Ship’s guns',
  summary: 'Choose your range, read a beam’s dice, and get missiles past point defence.',
  game: SHIP_DUEL,
  encounter: GUNNERY_TRIAL,
  sheets: craftOf(GUNNERY_TRIAL).map((craft, side) => ({ ...sheetOf(craft), ...REFITS[side] })),
  enemy: ({ round }) => ({ thrust: ['coast', 'open', 'close-half'][round - 1] ?? 'coast' }),
  steps: [
    {
      rule: 'Q35',
      says: (view) =>
        `The strips beside the lane are your weapons’ range bands. At range ${rangeOf(view)} your beam has ${beamDice(view)}, and within ${BEAM_BAND} it has one more. Close at full thrust, and give the order.`,
      wants: { thrust: 'close' },
      debrief: (_, view) =>
        `The target coasted, so the range is ${rangeOf(view)} and the beam has ${beamDice(view)}.`,
    },
    {
      rule: 'Q32',
      says: () =>
        'Your gunner throws Starcraft and Ship’s Guns once. Each beam die is then a d8 that he tries to beat: with one of his dice for 1 damage, or with both for 2 and a follow-up. Fire the beam alone.',
      wants: { beam: 'fire' },
      dice: { 8: [4, 7, 1, 3, 4, 3, 5, 8] },
      debrief: (events) =>
        `He threw 4 and 7. Both beat the 1, for 2. Only the 7 beat the 5, for 1, and neither beat the 8. On the follow-up he threw 3 and 4 against a 3, and a tie loses, so that dealt 1. In all, ${damageIn(events)} damage. A quarter of the hull went, so every system was tested.`,
    },
    {
      rule: 'Q35',
      says: () =>
        'Thrust orders are secret, so the table gives your odds after each burn that the enemy may make. Coast this time, and see what it does.',
      wants: { thrust: 'coast' },
      debrief: (_, view) =>
        `It ran. The range is ${rangeOf(view)}, which leaves your beam ${beamDice(view)}.`,
    },
    {
      rule: 'Q33',
      says: (view) =>
        `Missiles lose nothing with range, but must get past point defence, and the target’s has ${diceText(defenceDice(view.ships[1], false))} a round. Launch two together.`,
      wants: { missiles: '2' },
      dice: { 8: [2, 3, 6, 7, 6, 3, 4, 2, 7, 5], 6: [5, 2, 2] },
      debrief: (events, view) =>
        `Point defence stopped one and had no die left for the other, which dealt ${damageIn(events)}. The target has ${marginOf(view.ships[1])} hull left.`,
    },
    {
      rule: 'Q31',
      isChallenge: true,
      says: (view) =>
        `Your turn. The target has turned, and will close by ${view.ships[1].sheet.thrust / 2}. Torpedoes are best from very close: order the burn that brings their target number down to 3+.`,
      wants: { thrust: 'close' },
      debrief: (_, view) => `Range ${rangeOf(view)}: a torpedo has only a d6 to beat.`,
    },
    {
      rule: 'Q31',
      isChallenge: true,
      says: () => 'Now give the order that has the best chance of finishing it.',
      wants: { beam: 'fire', torpedoes: '1' },
      dice: { 8: [3, 5, 4, 6, 7, 6, 7], 6: [2, 4] },
      debrief: (events) =>
        `Beam and torpedo dealt ${damageIn(events)} between them, and the target has broken up.`,
    },
  ],
  learnt: {
    Q31: `A torpedo gets harder with every ${TORPEDO_BAND} of range, and no screen weakens it.`,
    Q32: 'One throw faces every beam die. A minor success deals 1, and a major 2 and a follow-up.',
    Q34: `Missiles and salvos that arrive together swamp point defence. A salvo reaches ${SALVO_REACH}.`,
    Q35: 'Both ships order thrust in secret, so choose a burn that suits whatever the enemy does.',
  },
  lab: { rule: 'quality.beam', inputs: { quality: 8, skill: 8, dice: 3 } },
};
