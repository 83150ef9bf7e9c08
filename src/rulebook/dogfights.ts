import { added, type Citation, cite, reading } from './citation.ts';

/** Roll-Under’s dogfights. */
export const DOGFIGHTS: readonly Citation[] = [
  cite(
    'U21',
    'P',
    'Dogfight initiative',
    'A dogfight has no grid, and its speeds are in metres a second.',
    'Each round the pilots pick a speed and a stance in secret, and then roll Battle Awareness.',
    'Whoever passes by more is the first to attack.',
    added(
      'Speed changes the roll, as its table shows, and a pilot who ended the last round in firing position adds 2.',
      'On equal passes the faster goes first, and at equal speeds the sides take it in turns, round by round.',
    ),
  ),
  cite(
    'U22',
    'P',
    'Manoeuvres',
    'A manoeuvre sets one pilot’s Piloting against the other’s, who resists as in U7.',
    'Fighter, approach, speed and stance modify each SN.',
    reading(
      'Only the defender takes the approach, and only in the opening round.',
      'A pilot on afterburners takes their modifier instead of the one for speed, and full attack’s bonus goes to Gunnery.',
    ),
    added(
      'A d6 picks the approach before the first orders.',
      'Each fighter has three speeds, and afterburners add 300 metres a second to any of them for one round of fuel.',
      'A slow fighter turns tighter. A fast one shoots worse but is harder for a guided missile to catch, and one on afterburners is harder still.',
      'A stance’s modifier to resist also counts for ECM (U28) and for a reversal (U29).',
    ),
  ),
  cite(
    'U23',
    'P',
    'Speed',
    'The modifier for speed (U22) counts against a pilot’s Piloting and Gunnery, and against any turret that fires at him.',
    added(
      'A turret has a gunner of its own, so it fires in any stance and takes only its target’s modifier.',
      'It fires once at each enemy who gains firing position on its craft, before he does.',
    ),
  ),
  cite(
    'U24',
    'P',
    'Firing position',
    'A pilot who wins the manoeuvre may fire, hindered by how well the defender rolled.',
    'If he loses it, the defender tries a manoeuvre in turn, and a second loss ends the round.',
    reading(
      'The penalty to fire is as large as the defender’s own pass, before the attacker’s is taken from it.',
    ),
    added(
      'With more than two craft, each pilot’s orders name a target, and they take turns by initiative.',
      'Any two craft have one exchange in a round, and a pilot who has let an enemy on to his tail in that round loses his turn.',
      'A strike’s target cannot resist, so whoever is free to attack it has firing position.',
    ),
  ),
  cite(
    'U25',
    'P',
    'Barrages',
    'A pilot fires a single set of guns, or several as a barrage.',
    'Each set of guns in a barrage makes its own Gunnery roll, all at −1 for each set after the first.',
    added('Most guns have only a few bursts, and each roll spends one. Lasers never run out.'),
  ),
  cite(
    'U26',
    'P',
    'Gunnery',
    'A pass of 1 or 2 glances, for 1 damage a die, and a pass of 3 to 5 deals the rolled damage.',
    'Any better pass deals all that the dice could, and a further 2d6 of up to 5 makes it a critical hit.',
    reading('A critical roll (U4) does not double this damage.'),
    added(
      'A fumble (U5) jams a pilot’s set of guns. On any other roll of a dogfight it is only a failure.',
    ),
  ),
  cite(
    'U27',
    'P',
    'Missiles',
    'An unguided missile is a Gunnery roll at −5.',
    'That penalty is waived against a target at rest, which dodges at +3 if it then gets under way.',
    'Unguided and friend-or-foe missiles can go at any moment, with no lock.',
    'Any other kind has a lock number, and he must win firing position (U24) that many rounds in a row.',
    reading('The round of the launch is one of them.'),
    added(
      'A pilot who has had no firing position in a round may launch one missile after the manoeuvres, unless he is on full defence. A friend-or-foe missile is then at −2.',
      'A still target chooses whether to move once the missile is away. The dodge is its Piloting, resisting as in U7, and it counts as moving for the rest of that round.',
    ),
  ),
  cite(
    'U28',
    'P',
    'Decoys',
    'A decoy draws a missile off when the pilot’s ECM roll passes by more than the missile’s.',
    reading('Each missile has an SN to roll under, and one that fails needs no decoy.'),
    added(
      'Decoys are few, and he must spend one before the missile rolls.',
      'A guided missile that hits deals its rolled damage, and then rolls for a critical hit as in U26.',
    ),
  ),
  cite(
    'U29',
    'P',
    'Stunts',
    'A pilot pulls off a stunt by passing a short run of hard Piloting rolls.',
    added(
      'There are three stunts, each of two Moderate rolls with the modifiers for his fighter and for speed.',
      'The hunted may try a reversal before the hunter fires, unless he is on full defence.',
      'The hunter may try to close in before he fires his guns, or to scorch the enemy with his exhaust instead of firing.',
    ),
  ),
  cite(
    'U30',
    'A',
    'Fighters',
    'The fighters, their weapons and the table of critical hits are our own. A craft with no hull left is destroyed.',
    'A critical hit puts out the system that a d6 picks. A round on full defence clears every jam, and mends the oldest fault.',
    'A strike’s target sends one part of its message in each round that it stays at rest. Its side wins when the last is out, and loses if it is destroyed first.',
    'When the mission clock runs out, the side with the greater share of its hull left wins.',
  ),
];
