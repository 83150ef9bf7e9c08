import { type Brawling, carriedBlade, meleeSkill } from '../../../battle/actions/melee.ts';
import { woundPenalty } from '../body.ts';
import { exposureOf } from '../exposure.ts';
import { prepareBlow } from '../rules/shot.ts';
import { strikeAttack } from './attacks.ts';
import { PRINTED } from './gunplay.ts';
import { type D20Sheet, halfLevel } from './sheet.ts';

export const D20_BRAWLING: Brawling<D20Sheet> = {
  rule: 'H24',
  help: 'Strike a neighbour: an attack roll that ignores cover. No recoil.',
  exposure: exposureOf(PRINTED),
  bladeOf: carriedBlade,
  swing({ attacker, target, weapon }) {
    const facts = {
      skill: halfLevel(attacker.character, meleeSkill(weapon)),
      penalty: woundPenalty(attacker.sheet),
      blade: weapon,
      armour: target.character.armour,
    };
    return strikeAttack({
      attacker,
      target,
      skill: meleeSkill(weapon),
      facts,
      input: prepareBlow(facts),
      verb: 'strikes at',
      protection: { name: 'Ignores cover', shelter: null },
    });
  },
};
