import { SKILLS, type Skill } from '../roster/character.ts';

type Arena = 'battle' | 'space' | 'campaign';

/** Where the game reads a skill, and what for. With no `where` it is for tabletop play only. */
interface Use {
  readonly where: readonly Arena[];
  readonly text: string;
}

function use(text: string, ...where: readonly Arena[]): Use {
  return { where, text };
}

const TABLETOP = use('Tabletop only: nothing in this game reads it.');

export const USES: Readonly<Record<Skill, Use>> = {
  'infantry-tactics': use('Counts toward Leadership, for rallying and morale.', 'battle'),
  'support-weapons': use('Fires machine guns, launchers and the RPG.', 'battle'),
  'heavy-weapons': TABLETOP,
  artillery: TABLETOP,
  melee: use('Strikes and parries with a blade, and counts toward Leadership.', 'battle'),
  'small-arms': use('Fires pistols, rifles and shotguns, and counts toward Leadership.', 'battle'),
  'vehicle-weapons': use(
    'Fires a vehicle’s guns, and counts toward a crew’s Leadership.',
    'battle',
  ),

  'aerospace-tactics': use('Is a fighter pilot’s Battle Awareness in a dogfight.', 'space'),
  'aerospace-piloting': use('Flies a fighter in a dogfight.', 'space'),
  astrogation: use(
    'Guides missiles and salvos in a ship duel, and plots an approach.',
    'space',
    'campaign',
  ),
  'jump-piloting': TABLETOP,
  'ships-guns': use('Fires the guns in a dogfight or a ship duel.', 'space'),
  'system-piloting': use('Makes a fast burn between missions.', 'campaign'),
  'space-survival': use('Recovers those left adrift after a defeat.', 'campaign'),

  'starship-drives': use(
    'Repairs drives and screens in a ship duel, and the drive between missions.',
    'space',
    'campaign',
  ),
  'starship-weaponry': use(
    'Repairs weapons in a ship duel, and tunes the guns before an approach.',
    'space',
    'campaign',
  ),
  'sensors-ew': use(
    'Locks an exoskeleton, jams missiles in a dogfight, and scans a deck plan.',
    'battle',
    'space',
    'campaign',
  ),
  communications: use('Draws a guard off before a mission.', 'campaign'),
  'vehicle-drives': TABLETOP,
  'infantry-weapon-systems': use('Reloads spent ammunition cheaply between missions.', 'campaign'),
  electronics: use('Cuts the target’s lights before a mission.', 'campaign'),
  computers: use('Works consoles, and buys time on a mission’s clock.', 'battle', 'campaign'),

  administration: use('Gets better pay for a contract.', 'campaign'),
  business: use('Haggles over prices.', 'campaign'),
  language: use('Finds recruits. His best speciality counts.', 'campaign'),
  'scientific-field': use('Assays salvage. His best speciality counts.', 'campaign'),
  'first-aid': use(
    'Stops a friend bleeding out, and tends wounds between missions.',
    'battle',
    'campaign',
  ),
  gambling: use('Stakes the crew’s money between missions.', 'campaign'),
  medical: use('Heals, operates and revives between missions.', 'campaign'),

  'atmospheric-piloting': TABLETOP,
  driving: use('Counts toward his Leadership in a rover. His best speciality counts.', 'battle'),
  'power-armour': TABLETOP,
  'vtol-piloting': TABLETOP,
  'vehicle-tactics': use('Counts toward his Leadership in a vehicle.', 'battle'),
  'walker-piloting': use('Counts toward his Leadership in a walker.', 'battle'),

  acrobatics: use('Dodges, under 2d6.', 'battle'),
  endurance: use('Counts toward his Leadership in a vehicle.', 'battle'),
  lifting: use('Hauls more salvage.', 'campaign'),
  'thrown-weapons': use('Throws grenades, and knives under 2d6.', 'battle'),
  'unarmed-combat': use('Fights with bare hands, and counts toward Leadership.', 'battle'),
  'zero-g-manoeuvres': use(
    'Catches a handhold as he slides past it, under the fused rules.',
    'battle',
  ),
};

export const TABLETOP_SKILLS: readonly Skill[] = SKILLS.filter(
  (skill) => USES[skill].where.length === 0,
);
