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
  ),
  cite(
    'U23',
    'P',
    'Speed',
    'The modifier for speed (U22) counts against a pilot’s Piloting and Gunnery, and against any turret that fires at him.',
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
  ),
  cite(
    'U25',
    'P',
    'Barrages',
    'A pilot fires a single set of guns, or several as a barrage.',
    'Each set of guns in a barrage makes its own Gunnery roll, all at −1 for each set after the first.',
  ),
  cite(
    'U26',
    'P',
    'Gunnery',
    'A pass of 1 or 2 glances, for 1 damage a die, and a pass of 3 to 5 deals the rolled damage.',
    'Any better pass deals all that the dice could, and a further 2d6 of up to 5 makes it a critical hit.',
    reading('A critical roll (U4) does not double this damage.'),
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
  ),
  cite(
    'U28',
    'P',
    'Decoys',
    'A decoy draws a missile off when the pilot’s ECM roll passes by more than the missile’s.',
    reading('Each missile has an SN to roll under, and one that fails needs no decoy.'),
  ),
  cite(
    'U29',
    'P',
    'Stunts',
    'A pilot pulls off a stunt by passing a short run of hard Piloting rolls.',
    added('Two Moderate ones, say, would put him on his pursuer’s tail.'),
  ),
  cite(
    'U30',
    'A',
    'Fighters',
    'The tabletop leaves fighters, their guns, turrets and missiles, and the table of critical hits to us, and they are not designed yet.',
    'A hull of about 30, guns of about 3d6+2, and limits on fuel and time would keep a dogfight short.',
  ),
];
