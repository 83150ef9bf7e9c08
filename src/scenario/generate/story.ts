import type { PerSide } from '../../battle/state.ts';
import type { Chance } from './chance.ts';
import type { Mission, Particulars } from './missions.ts';
import type { Gravity, MapKind, Recipe } from './recipe.ts';

interface Lore {
  /** A name is a word from each list. */
  readonly names: PerSide<readonly string[]>;
  /** What has happened, following its name. */
  readonly troubles: readonly string[];
  readonly rivals: readonly PerSide<string>[];
  /** Where the fight is, before its name, and how the sides come to be there. */
  readonly where: string;
  readonly arrivals: PerSide<string>;
  readonly advice: Readonly<Record<Gravity, string>>;
}

const words = (text: string): string[] => text.split(' ');

const LORE: Readonly<Record<MapKind, Lore>> = {
  ship: {
    names: [
      words('Amber Distant Honest Late Northern Patient Quiet Second Stubborn Winter'),
      words('Bargain Crossing Errand Harvest Heron Lantern Promise Tide Venture Wager'),
    ],
    troubles: [
      'has not answered a hail in nine days, and her cargo is insured for more than she is',
      'was sold twice in one week, and both buyers have sent someone to collect',
      'has changed course for a port that is not on her papers',
      'is coasting with a cold drive, and belongs to whoever can bring her in',
    ],
    rivals: [
      ['Boarders', 'Deckhands'],
      ['Salvagers', 'Guards'],
      ['Marines', 'Smugglers'],
      ['Bailiffs', 'Mutineers'],
    ],
    where: 'Aboard the',
    arrivals: ['have cut their way in aft', 'are forward, toward the bridge'],
    advice: {
      gravity:
        'She is under spin, so nobody drifts. A shut door hides you until somebody walks through it.',
      'zero-g':
        'Nothing aboard has weight. Keep to the walls and rails, and look behind you before you fire.',
      mixed:
        'There is weight at both ends of her and none amidships, where a burst will throw you backwards.',
    },
  },
  station: {
    names: [
      words('Anvil Caldera Farside Juniper Meridian Osprey Perigee Solstice Tamarind Zenith'),
      words('Anchorage Depot Exchange Junction Relay Ring Station Yards'),
    ],
    troubles: [
      'holds the only fuel for a month in any direction, and has just tripled its price',
      'has been without a governor since the last shuttle left',
      'overheard something that two governments would like kept quiet',
      'was to be towed away and broken up, but not everyone has agreed to leave',
    ],
    rivals: [
      ['Marines', 'Separatists'],
      ['Raiders', 'Constables'],
      ['Inspectors', 'Dockers'],
      ['Contractors', 'Residents'],
    ],
    where: 'On',
    arrivals: ['have come in by the dock', 'are gathered at the far end, round the control room'],
    advice: {
      gravity:
        'There is weight throughout. The way through the hub is short, and the ring leads round behind it.',
      'zero-g':
        'The station has stopped turning, and nothing has weight. A wall at your back will take the recoil.',
      mixed: 'The outer modules have weight. The hub and the ways between them have none.',
    },
  },
  surface: {
    names: [
      words('Bitter Cinder Drummer’s Flint Hollow Lonely Pilgrim’s Rime Slate Tinker’s'),
      words('Camp Claim Diggings Flats Gap Landing Prospect Reach'),
    ],
    troubles: [
      'struck something valuable last week, and was careless with the news',
      'has one shuttle due before the supplies run out, and too few seats on it',
      'lies on a line that two surveys drew differently',
      'stopped sending ore a month ago, and has not said why',
    ],
    rivals: [
      ['Rangers', 'Prospectors'],
      ['Claim jumpers', 'Miners'],
      ['Troopers', 'Settlers'],
      ['Surveyors', 'Wreckers'],
    ],
    where: 'At',
    arrivals: ['are behind the western ridge', 'are to the east'],
    advice: {
      gravity: 'Rock blocks sight, and barricades do not. The huts have slits to fire from.',
      'zero-g':
        'It is dug into a comet, with no weight to speak of. Keep a hand on a line or a rock: whoever drifts off the edge is out of the fight.',
      mixed:
        'It is dug into a comet. The huts and the pad will hold you down, but whoever drifts off the open ground is out of the fight.',
    },
  },
};

const VACUUM = 'There is no air outside, so a wound there holes the suit.';

interface Story {
  readonly name: string;
  readonly summary: string;
  readonly briefing: string[];
  readonly sides: PerSide<{ readonly name: string; readonly orders: string }>;
}

/** The words of a scenario, to fit its map and its mission. */
export function tellStory(
  chance: Chance,
  { kind, gravity }: Required<Recipe>,
  mission: Mission,
  particulars: Particulars,
  hasVacuum: boolean,
): Story {
  const { names, troubles, rivals, where, arrivals, advice } = LORE[kind];
  const name = names.map((list) => chance.pick(list)).join(' ');
  const [first, second] = chance.pick(rivals);
  const [ours, theirs] = [first.toLowerCase(), second.toLowerCase()];
  const [orders, counter = orders] = mission.orders(particulars);
  const aim = mission.aim(particulars);
  const subject = kind === 'ship' ? `The ${name}` : name;
  return {
    name,
    summary: mission.shared
      ? `${where} ${name}, ${ours} and ${theirs} race to ${aim}.`
      : `${where} ${name}, ${ours} fight ${theirs} to ${aim}.`,
    briefing: [
      `${subject} ${chance.pick(troubles)}. The ${ours} ${arrivals[0]}, and the ${theirs} ${arrivals[1]}. ${mission.shared ? 'Both sides mean' : `The ${ours} have ${particulars.rounds} rounds`} to ${aim}.`,
      hasVacuum ? `${advice[gravity]} ${VACUUM}` : advice[gravity],
    ],
    sides: [
      {
        name: first,
        orders: `${orders}${mission.needs === 'nothing' ? ':' : ', or'} rout the ${theirs}.`,
      },
      { name: second, orders: `${counter}, or rout the ${ours}.` },
    ],
  };
}
