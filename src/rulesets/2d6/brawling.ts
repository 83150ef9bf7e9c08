import { type Brawling, meleeSkill, type Swing } from '../../battle/actions/melee.ts';
import { changed } from '../../battle/apply.ts';
import { attributeOf } from '../../battle/damage.ts';
import { blended, type Prospect } from '../../battle/prospect.ts';
import type { Referee } from '../../battle/referee.ts';
import { chanceThat, type Odds } from '../../dice/odds.ts';
import { type BladeId, bladeName } from '../../roster/kit.ts';
import { type Exchanged, exchange, parryingWith } from './exchange.ts';
import { withBroken } from './mishaps.ts';
import { RETURN_MARGIN, type Wounding } from './rules/attack.ts';
import { strengthBonus } from './rules/damage.ts';
import { damageOn } from './rules/gear.ts';
import { bladeOf, changeSheet, type Fighter, type RollUnderSheet } from './sheet.ts';

/** The dice and bonus of each way of fighting hand to hand (U32). A bayonet is a knife. */
export const MELEE_DAMAGE: Readonly<
  Record<BladeId | 'unarmed', readonly [dice: number, bonus: number]>
> = {
  unarmed: [1, 0],
  knife: [1, 1],
  bayonet: [1, 1],
  sword: [2, 2],
  'power-blade': [3, 2],
};

function blow({ attacker, target, weapon }: Swing<RollUnderSheet>, verb: string): Exchanged {
  const [dice, bonus] = MELEE_DAMAGE[weapon];
  const strength = strengthBonus(attributeOf(attacker.character));
  return exchange({
    attacker,
    target,
    implement: weapon,
    skill: meleeSkill(weapon),
    modifiers: [],
    damage: damageOn(target.character.armour, dice, {
      [bladeName(weapon)]: bonus,
      Strength: strength,
    }),
    isMelee: true,
    shelter: null,
    purpose: `${verb} ${target.character.name}`,
  });
}

/** The blow that a good parry returns. It earns none itself (U8). */
function returnBlow(parrier: Fighter, target: Fighter): Swing<RollUnderSheet> {
  return { attacker: parrier, target, weapon: parryingWith(parrier) };
}

const RETURNS = 'returns the blow at';

function backlashOf(
  { attacker, target, weapon }: Swing<RollUnderSheet>,
  odds: Odds<Wounding>,
): Prospect | undefined {
  const cases = [false, true].flatMap((broken) => {
    const chance = chanceThat(odds, ({ returns, breaks }) => returns === true && breaks === broken);
    const victim =
      broken && weapon !== 'unarmed'
        ? changed(attacker, { sheet: withBroken(attacker, weapon) })
        : attacker;
    return chance > 0
      ? [{ chance, prospect: blow(returnBlow(target, victim), RETURNS).prospect }]
      : [];
  });
  const [first] = cases;
  return (
    first && {
      ...first.prospect,
      outcomes: blended(
        cases.map(({ chance, prospect }) => ({ chance, outcome: prospect.outcomes })),
        { id: 'safe', label: 'No return blow' },
      ),
    }
  );
}

function strike(
  referee: Referee<RollUnderSheet>,
  swing: Swing<RollUnderSheet>,
  verb: string,
): Wounding {
  const { attacker, weapon } = swing;
  const wounding = blow(swing, verb).resolve(referee);
  if (wounding.breaks && weapon !== 'unarmed') {
    changeSheet(referee, attacker.id, withBroken(referee.soldier(attacker.id), weapon));
    referee.note(attacker.id, {
      cue: 'jam',
      label: 'Broken',
      text: `has his ${bladeName(weapon)} broken`,
      rule: 'U4',
    });
  }
  return wounding;
}

/** Melee, with its parries, broken blades and return blows (U4, U7 to U9). */
export const ROLL_UNDER_BRAWLING: Brawling<RollUnderSheet> = {
  rule: 'U9',
  help: `Strike a neighbour, adding Strength. A parry that passes by ${RETURN_MARGIN} more returns the blow.`,
  bladeOf,
  swing(swing) {
    const { attacker, target } = swing;
    const { prospect, odds } = blow(swing, 'strikes at');
    const backlash = target.sheet.guard === 'parry' && backlashOf(swing, odds());
    return {
      prospect,
      ...(backlash && { backlash }),
      resolve(referee) {
        if (!strike(referee, swing, 'strikes at').returns) return;
        const back = returnBlow(referee.soldier(target.id), referee.soldier(attacker.id));
        referee.emit({
          type: 'swung',
          soldier: target.id,
          weapon: back.weapon,
          toward: attacker.at,
        });
        strike(referee, back, RETURNS);
      },
    };
  },
};
