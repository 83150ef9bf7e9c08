import { added, type Citation, cite, reading, tip } from './citation.ts';

/** Guns, cover and wounds, from Hard d20. */
export const HARD_D20: readonly Citation[] = [
  cite(
    'H1',
    'P',
    'Weapons',
    'Each weapon has a wound modifier, a magazine, a range increment and a Recoil, and its mechanism sets its fire modes.',
    'The RPG has no recoil, is −3 to hit, and takes two actions to reload.',
    added('The launcher has no printed Recoil, and drifts as Recoil 2.'),
  ),
  cite(
    'H2',
    'P',
    'Armour',
    'Armour lowers every severity roll against its wearer, from −2 for a spacesuit to −7 for a heavy exoskeleton.',
    'An exoskeleton’s slots are negative: it gives him room.',
  ),
  cite(
    'H3',
    'P',
    'Ammunition',
    'A soldier has only the rounds he carries, and spare ones come in packs that take up slots.',
    reading('They are counted loose once the battle starts, so reloading early wastes none.'),
    added(
      'The first load comes with the gun, and part of a pack counts as a whole one.',
      'Cells and darts are packed as a light pistol’s rounds, and arrows by the dozen.',
    ),
  ),
  cite(
    'H4',
    'P',
    'Modifications',
    'A silencer quiets a gun (B11), a flashlight lights the dark (B10), a bayonet is a blade, and an underbarrel is a second weapon.',
    'EM assist adds 2 to the wound and 1 to Recoil for as many rounds as its capacitor lasts.',
    'A recoilless gun does not move its user, or moves him as Recoil 1 with EM assist, but its Recoil still spoils bursts.',
    'It doubles the price of the gun and of its ammunition.',
    reading(
      'Where a price is a range, it climbs evenly with the gun’s slots, and the table names the guns that each fits.',
    ),
    added(
      'An underbarrel is never silenced, assisted or recoilless.',
      'EM assist needs the charge for the whole attack, and an action changes the capacitor, as often as he likes.',
    ),
    tip(
      'fine',
      'EM assist hits harder and kicks harder, until its capacitor is flat and has to be changed.',
    ),
  ),
  cite(
    'H5',
    'A',
    'Checks, saves and slots',
    'Roll a d20, add the modifiers, and pass by reaching the number needed; neither 1 nor 20 is special.',
    'Ranged skill is half the weapon skill’s level, rounded up (see F1), and Con and Reflex are the Physique level less one.',
    'A soldier has room for 6 slots of gear, and 2 more for each level of Physique.',
  ),
  cite(
    'H6',
    'P',
    'The turn',
    'In his turn a soldier moves up to 30 ft, and does one thing.',
    reading('On the grid that comes to 5 move points.'),
    added(
      'He moves first, since the action ends his turn.',
      'Reloading is an action, and swapping weapons is free.',
      'Under Hard d20 the order is set once, by d20 + Reflex (see F1).',
    ),
    tip('basic', 'Move first, then act: his one action ends the turn.'),
  ),
  cite(
    'H7',
    'A',
    'Hitting',
    'An attack hits when a d20, the shooter’s skill and the modifiers add up to 10 or more.',
    tip(
      'basic',
      'A shot hits when a d20, his skill and the modifiers come to 10. The preview lists each one.',
    ),
  ),
  cite(
    'H8',
    'P',
    'Range',
    'Within a weapon’s first range increment there is no penalty.',
    'Each further increment, or part of one, is −1 to hit.',
    tip(
      'fine',
      'This is beyond the weapon’s first range increment, and each further one is −1 to hit.',
    ),
  ),
  cite(
    'H9',
    'P',
    'Single shots and bursts',
    'A single shot fires one round, with no modifier.',
    'A burst fires three, adds 2 to the wound and takes the weapon’s Recoil off the roll to hit.',
    reading('It rolls once to hit and once to wound.'),
    tip(
      'basic',
      'A burst wounds worse than a single shot, but takes the gun’s Recoil off the roll to hit.',
    ),
  ),
  cite(
    'H10',
    'P',
    'Full auto and blind fire',
    'Fifteen rounds fill a cone half as wide as it is long, which lasts until the shooter’s next turn.',
    'He attacks anyone who is exposed in it, with Recoil taken off the roll.',
    'Firing blind from cover keeps the shooter hidden, at −5 instead (see F8).',
    reading(
      'The cone reaches as far as the walls allow, attacks each enemy once, and spares friends.',
      'He drifts once, after the first attacks, and the cone stays where it was laid unless he falls.',
    ),
    tip(
      'basic',
      'A cone of fire lasts until the shooter’s next turn, and attacks each enemy who shows himself in it.',
    ),
  ),
  cite(
    'H11',
    'P',
    'Holding an angle',
    'The soldier watches one line until his next turn, and gets one shot or burst at the first enemy exposed along it.',
    reading(
      'He chooses shot or burst in advance, and the line takes in each square that it crosses, with any next to it that are behind cover.',
      'An enemy who is on it already sets it off by moving or attacking.',
      'He fires before that enemy’s own attack, which is lost if the reaction drops or suppresses the attacker (a hero gets Q20’s roll).',
    ),
    added('Enemies are not shown the line.'),
    tip(
      'basic',
      'A held angle fires first at the next enemy who shows himself along it. The other side is not shown the line.',
    ),
  ),
  cite(
    'H12',
    'P',
    'Aim',
    'Spend the action aiming at an exposed enemy, and next turn he is +3 to hit with a burst or a single shot.',
    reading('Aiming twice adds nothing more, and the Aim holds if he ducks.'),
    added('A grenade launcher can neither aim nor hold an angle.'),
    tip(
      'basic',
      'Aim spends this action to make next turn’s shot at him surer. Changing square loses it.',
    ),
  ),
  cite(
    'H13',
    'P',
    'Throwing',
    'Under gravity a grenade is lobbed over cover.',
    'It lands true when a d20 and skill reach 15, and each point short puts it 5 ft off in a random direction.',
    reading(
      'Range counts as for a shot (H8), a wall stops the scatter, and a launcher needs only 10.',
    ),
    added('In zero g the thrower drifts before it bursts.'),
    tip(
      'basic',
      'The worse a throw fails, the further it scatters, so keep friends well clear of the blast.',
    ),
  ),
  cite(
    'H14',
    'P',
    'Blasts',
    'Everyone in a blast is hit unless he makes a Reflex save of 15 and dives clear.',
    reading(
      'A blast fills the 3 × 3 squares round the burst, except behind walls; it ignores cover, and its location roll cannot be moved.',
      'He dives to the nearest free square outside it, and draws no reaction fire.',
      'One who is floating, or has no free square within two steps, gets no save.',
    ),
    tip('basic', 'A blast ignores cover. Only diving clear escapes it, and a floater cannot dive.'),
  ),
  cite(
    'H15',
    'P',
    'Full cover',
    'Full cover hides the whole soldier, except that firing round it shows his head, arms and shoulders.',
    reading(
      'Attacking, aiming or holding an angle leaves them showing until his next turn.',
      'To an enemy from whom he has no cover, all of him is exposed.',
    ),
    tip(
      'basic',
      'Full cover hides all of a soldier until he attacks or aims. Then his head, arms and shoulders show for a round.',
    ),
  ),
  cite(
    'H16',
    'P',
    'Hits on cover',
    'Full cover stops any hit on a part that it shields.',
    'Against partial cover a d6 is rolled, and 3 or less gets through.',
    reading('It shields the same parts that full cover would.'),
    tip(
      'basic',
      'Partial cover stops half of the hits on the parts that it shields. Full cover stops them all.',
    ),
  ),
  cite(
    'H17',
    'P',
    'Prone',
    'Lying prone gives partial cover from enemies over 50 ft (15 m) away, and cuts Recoil by 2, or by 3 for a gun that takes a bipod.',
    reading(
      'That cover shields all of him, Recoil goes no lower than 0, and bipods fit marksmen’s rifles and machine guns.',
    ),
    added(
      'He pays nothing to drop and 2 move points to get up, and low cover beside him blocks his fire.',
    ),
    tip(
      'fine',
      'Lying prone steadies bursts and gives partial cover from far enemies, but getting up costs movement.',
    ),
  ),
  cite(
    'H18',
    'P',
    'Shooting through cover',
    'Soft cover can be shot through, at −2 to the wound.',
    'Full cover then works as partial, and partial as none.',
    reading('So even a soldier who has ducked can be hit, if his square is known.'),
    tip(
      'fine',
      'Soft cover can be shot through, for a weaker wound, even when he has ducked behind it.',
    ),
  ),
  cite(
    'H19',
    'P',
    'Hit location',
    'A d20 places the hit, and the part that it strikes modifies the wound.',
    'The shooter may raise or lower the number by as much as his skill, though not past 1 or 20 (see F2).',
    reading(
      'The game moves it for him before cover is tested, first to an unshielded part and then to the deadliest.',
    ),
    tip(
      'fine',
      'A d20 places each hit on the body. The hatched parts of the figure are behind cover.',
    ),
  ),
  cite(
    'H20',
    'P',
    'Severity',
    'Roll a d8, and add the modifiers for weapon, armour and location.',
    'For a hero, 1 to 4 is a light wound, 5 to 7 severe, and 8 or more mortal.',
    'Anyone else loses that many hit points (see F1).',
    added(
      'He has 2, and 2 more for each level of Physique, regains none from a low roll, and falls when none is left.',
    ),
    tip('fine', 'A hit rolls a d8 for severity. The weapon adds to it, and armour takes away.'),
  ),
  cite(
    'H21',
    'P',
    'Wound penalties',
    'A light wound takes 1 from the soldier’s d20 rolls, and a severe wound 3.',
    'At −6 or worse he makes a Con save of 10 every round, and passes out if he fails.',
    reading(
      'The save comes as his turn starts and bears the penalty, which hit location never does.',
    ),
    tip(
      'basic',
      'Each wound lowers a soldier’s d20 rolls. Once the penalty track is full, he may pass out on any turn.',
    ),
  ),
  cite(
    'H22',
    'P',
    'Mortal wounds',
    'A mortal wound kills outright unless the soldier makes a Con save of 15.',
    'If he does, he has d12 rounds to live unless he is treated.',
    reading('He stays in the fight while they run, and one goes as each round ends (see F7).'),
    added(
      'A neighbour stops the clock with an action and a First Aid check of 10, at +5 with a medkit.',
    ),
    tip(
      'urgent',
      'A mortal wound kills within d12 rounds, if not at once. First aid from beside him stops the clock.',
    ),
  ),
  cite(
    'H23',
    'P',
    'After the battle',
    'Each wound that a soldier survives is looked up on a table once the battle is over.',
    added(
      'The table is ours, and a campaign uses it under every ruleset.',
      'One roll covers all that he took in a battle: as mortal if he had a mortal wound or was brought round, as severe if it came to a severe wound’s points (A23), and otherwise as light.',
      'A mark that he bears already counts as a clean wound, and a lost level can be earned again.',
    ),
  ),
  cite(
    'H24',
    'A',
    'Melee',
    'A blow is an attack roll that adds half his level, rounded up, in Melee or Unarmed Combat; cover is no help against it, and its location roll cannot be moved (see F10).',
    'It is −1 to the wound with bare hands, +1 with a knife, sword or bayonet, and +3 with a power blade.',
    tip(
      'fine',
      'A blow is an attack roll that ignores cover, and a blade wounds worse than a fist.',
    ),
  ),
  cite(
    'H25',
    'A',
    'Hacking',
    'A known exoskeleton within 10 squares can be hacked, with no need to see it.',
    'An action and a Sensors/EW check of 15 lock it for its next turn (see F10).',
    tip(
      'fine',
      'A known exoskeleton nearby can be hacked without seeing it, and loses its next turn.',
    ),
  ),
];
