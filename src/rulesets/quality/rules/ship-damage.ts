import { defineRule, type Rule } from '../../../dice/rule.ts';

/** The missiles that reach a ship in one round. */
export interface Wave {
  /** Single missiles without a screen. */
  readonly plain: number;
  readonly screened: number;
  /** Those of a salvo that are on target. */
  readonly salvo: number;
}

/** The missiles that get past its point defence. */
interface Leak {
  readonly singles: number;
  readonly salvo: number;
}

/** The order in which point defence takes them, which saves the most damage for each die. */
const ENGAGED = ['plain', 'screened', 'salvo'] as const;

const MISSILE_NAMES: Readonly<Record<keyof Wave, string>> = {
  plain: 'a missile',
  screened: 'a screened missile',
  salvo: 'a salvo missile',
};

export function stopsOn(kind: keyof Wave): number {
  return kind === 'screened' ? 5 : 4;
}

export const defenceShot = defineRule<keyof Wave, boolean>({
  id: 'quality.defence-shot',
  number: 'Q35',
  run: (kind, dice) => dice.roll(6) >= stopsOn(kind),
  tell: (kind, [face], isStopped) =>
    `${face}, needing ${stopsOn(kind)}+ against ${MISSILE_NAMES[kind]}: ${isStopped ? 'stopped' : 'missed'}`,
});

/** The dice are fired one at a time, until they or the missiles run out (Q35). */
export const pointDefence = defineRule<Wave & { readonly dice: number }, Leak>({
  id: 'quality.point-defence',
  number: 'Q35',
  run({ dice: shots, ...wave }, dice) {
    const left = { ...wave };
    for (let shot = 0; shot < shots; shot++) {
      const kind = ENGAGED.find((each) => left[each] > 0);
      if (kind && dice.apply(defenceShot, kind)) left[kind]--;
    }
    return { singles: left.plain + left.screened, salvo: left.salvo };
  },
});

/** The d6s of damage that each kind of missile deals. */
export const WARHEAD_DICE: Readonly<Record<keyof Leak, number>> = { singles: 2, salvo: 1 };

export const warhead = defineRule<keyof Leak, number>({
  id: 'quality.warhead',
  number: 'Q35',
  run(kind, dice) {
    let damage = 0;
    for (let die = 0; die < WARHEAD_DICE[kind]; die++) damage += dice.roll(6);
    return damage;
  },
  tell: (kind, _, damage) => `A ${kind === 'salvo' ? 'salvo missile' : 'missile'} deals ${damage}`,
});

export const warheads: Rule<Leak, number> = defineRule({
  id: 'quality.warheads',
  number: 'Q35',
  run({ singles, salvo }, dice) {
    if (singles + salvo === 0) return 0;
    const rest = singles > 0 ? { singles: singles - 1, salvo } : { singles, salvo: salvo - 1 };
    return dice.apply(warhead, singles > 0 ? 'singles' : 'salvo') + dice.apply(warheads, rest);
  },
});

export const SYSTEM_NAMES = {
  drive: 'Drive',
  screen: 'Screen',
  beam: 'Beam',
  torpedoes: 'Torpedo tubes',
  missiles: 'Missile racks',
  salvos: 'Salvo launcher',
  defence: 'Point defence',
} as const;

export type System = keyof typeof SYSTEM_NAMES;
export const SYSTEMS = Object.keys(SYSTEM_NAMES) as System[];

/** The quarters of a hull whose loss tests its systems. */
export const TESTED_QUARTERS: readonly number[] = [1, 2, 3];

/** The damage at which so many quarters of a hull are gone. */
export function damageAtQuarter(hull: number, quarter: number): number {
  return Math.ceil((hull * quarter) / 4);
}

export function failsOn(quarter: number): number {
  return 7 - quarter;
}

export const systemTest = defineRule<
  { readonly system: System; readonly quarter: number },
  boolean
>({
  id: 'quality.system-test',
  number: 'Q35',
  run: ({ quarter }, dice) => dice.roll(6) >= failsOn(quarter),
  tell: ({ system, quarter }, [face], hasFailed) =>
    `${SYSTEM_NAMES[system]}, failing on ${failsOn(quarter)}+: ${face}, ${hasFailed ? 'failed' : 'sound'}`,
});

/** The systems that fail as a quarter of the hull goes (Q35). */
export const systemsCheck = defineRule<
  { readonly systems: readonly System[]; readonly quarter: number },
  readonly System[]
>({
  id: 'quality.systems',
  number: 'Q35',
  run: ({ systems, quarter }, dice) =>
    systems.filter((system) => dice.apply(systemTest, { system, quarter })),
});
