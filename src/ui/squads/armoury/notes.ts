import type { KitId } from '../../../roster/kit.ts';
import type { ModificationId } from '../../../roster/modifications.ts';
import type { IconName } from '../../parts/icon.tsx';

/** What a thing is for, since the odds of one shot do not show it all. */
export interface Note {
  readonly text: string;
  readonly rule: string;
  readonly icon?: IconName;
}

export const HARM =
  'Harm is what one attack does on average, misses included: 100% puts a soldier out of the fight.';

export const MODIFICATION_NOTES: Readonly<Record<ModificationId, Note>> = {
  silencer: { text: 'Only those close by hear where he fired from.', rule: 'B11' },
  flashlight: { text: 'He sees further in the dark, and is seen from anywhere.', rule: 'B10' },
  bayonet: { text: 'A blade that takes no slot, while the gun is in his hands.', rule: 'H24' },
  'underbarrel-shotgun': { text: 'A small combat shotgun, with its own shells.', rule: 'H4' },
  'underbarrel-launcher': { text: 'A one-shot grenade launcher, with its own rounds.', rule: 'H4' },
  'em-assist': { text: 'Harder hits and more Recoil, for a few rounds.', rule: 'H4' },
  'large-em-assist': { text: 'An EM assist whose capacitor lasts longer.', rule: 'H4' },
  recoilless: { text: 'Firing does not make him drift. Its ammunition costs double.', rule: 'H4' },
};

export const KIT_NOTES: Readonly<Record<KitId | 'grenade', Note>> = {
  grenade: { text: 'Passes over cover, and bursts on all nearby.', rule: 'H13', icon: 'grenade' },
  knife: { text: 'Better than bare hands.', rule: 'H24', icon: 'thrown-knife' },
  sword: { text: 'A long blade, for close combat.', rule: 'B21', icon: 'sword-clash' },
  'power-blade': { text: 'The blade that cuts deepest.', rule: 'H24', icon: 'battery-pack' },
  medkit: { text: 'Makes first aid far likelier to work.', rule: 'H22', icon: 'first-aid-kit' },
  'manoeuvring-pack': {
    text: 'He moves in zero g as if he walked. It does not hold him against recoil.',
    rule: 'B16',
    icon: 'jetpack',
  },
};
