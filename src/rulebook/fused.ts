import { type Citation, cite, tip } from './citation.ts';

/** The joins between Hard d20 and Quality Dice. */
export const FUSED: readonly Citation[] = [
  cite(
    'F1',
    'A',
    'Skill and wounds',
    'A shooter adds his weapon skill’s whole level to hit, and guns never jam.',
    'Nobody has hit points: everyone takes light, severe and mortal wounds.',
    'The order of play is rolled as in Q8.',
    'Dealing an enemy a severe or mortal wound earns a point of experience.',
  ),
  cite(
    'F2',
    'A',
    'Only Aim moves a hit',
    'The location roll can be moved only after Aim.',
    'Any other hit lands where the die says, so cover stays worth having.',
    tip(
      'fine',
      'Only an aimed shot can move its hit location, toward a part that cover does not shield.',
    ),
  ),
  cite(
    'F3',
    'A',
    'Hits suppress',
    'Any hit on the body gives one suppression, even when armour stops the wound.',
    tip('basic', 'Any hit on the body suppresses, even when armour stops the wound.'),
  ),
  cite(
    'F4',
    'A',
    'The nerve roll',
    'A shot that misses or hits cover still suppresses if the shooter’s Combat die beats both the range die and the cover die.',
    'The range die is a d4, one size larger for each range increment after the first; beyond d12 there is no roll.',
    'The cover die is a d10 for hard full cover and a d6 for any other, and In Position raises it.',
    tip(
      'basic',
      'A miss can still suppress, if the shooter’s Combat die beats both the range die and the cover die.',
    ),
  ),
  cite(
    'F5',
    'A',
    'Keeping heads down',
    'A soldier may fire on any enemy whom he has a line to, whether seen or only marked.',
    'If he has ducked behind full cover, only the nerve roll is made, unless the shot goes through it.',
    'Cones and blasts test the nerve of those they fail to hit, a blast against a d4 alone.',
    tip(
      'basic',
      'A soldier who has ducked behind full cover cannot be hit, but firing at him can still suppress him.',
    ),
  ),
  cite(
    'F6',
    'A',
    'Ducking and rallying',
    'Suppression makes a soldier duck, and ends his Aim, held angle or cone.',
    'While he has spent no movement, a rally costs that and not his action, so he can then fire or try again.',
    tip(
      'basic',
      'Rally before he moves, and it costs only his movement: he can then fire, or try again.',
    ),
  ),
  cite(
    'F7',
    'A',
    'Dropped',
    'A mortal wound puts a soldier out of the fight on the spot.',
    'If he survives the save he lies bleeding, and a friend can still save his life.',
    tip(
      'urgent',
      'A mortal wound drops a soldier at once. A friend beside him can still stop the bleeding.',
    ),
  ),
  cite(
    'F8',
    'A',
    'Blind fire',
    'Blind fire is −5 to hit, or minus the weapon’s Recoil if that is worse.',
  ),
  cite(
    'F9',
    'A',
    'Momentum',
    'A soldier left floating keeps his speed and slides that far again as each of his turns begins; the fallen slide as the round ends.',
    'While his standing order says so, he grabs at the first handhold on the way, a Zero-G Manoeuvres task against a d6; a slide, and only a slide, suppresses him if it is blocked with 3 or more squares to go.',
    'A manoeuvring pack brakes him at one move point a square, straight or diagonal, and with no other cover a floater has partial cover from all but his neighbours.',
    tip(
      'urgent',
      'A floater keeps his speed, and slides that far again as each turn begins, until he grabs hold or hits something.',
    ),
  ),
  cite(
    'F10',
    'A',
    'Melee, first aid and hacking',
    'Each blow that lands in melee rolls for location and severity, and melee causes neither a nerve roll nor recoil.',
    'Treating a bleeding friend is a First Aid task from beside him, against a d8, or a d4 with a medkit.',
    'Hacking is a Sensors/EW task against a d8, or a d10 for a heavy exoskeleton: a minor success takes its next move, and a major its whole turn.',
    tip(
      'fine',
      'Melee, first aid and hacking roll two of his dice against one: each that beats it is a success.',
    ),
  ),
  cite(
    'F11',
    'A',
    'What an anchor holds',
    'An anchor holds against a single shot or a throw, and nothing more.',
    'Bursts and full auto always move the shooter, unless there is something at his back.',
    tip(
      'basic',
      'No anchor holds a burst or full auto. Only something at his back keeps him in place.',
    ),
  ),
  cite('F12', 'A', 'Blast wounds', 'A blast adds 4 to the severity roll.'),
];
