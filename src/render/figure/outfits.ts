import type { ArmourId } from '../../roster/armour.ts';

type Headgear = 'bare' | 'cap' | 'bubble' | 'crested' | 'open' | 'visor' | 'slit';
type Pack = 'none' | 'pouches' | 'tanks' | 'case' | 'cell' | 'reactor';

/** How an armour looks from above. Sizes are in hundredths of a square. */
export interface Outfit {
  /** The sleeves and legs. Null is a shirt in the side's colour. */
  readonly cloth: string | null;
  readonly plate: string | null;
  /** From the spine to a shoulder. */
  readonly shoulder: number;
  readonly limb: number;
  readonly pad: { readonly length: number; readonly width: number; readonly round: number } | null;
  readonly headgear: Headgear;
  readonly pack: Pack;
  /** Powered struts run along the limbs. */
  readonly struts: boolean;
}

const PLAIN = { cloth: null, plate: null, shoulder: 19, limb: 9, pad: null, struts: false };

export const OUTFITS: Readonly<Record<ArmourId, Outfit>> = {
  none: { ...PLAIN, headgear: 'bare', pack: 'none' },
  vest: { ...PLAIN, plate: '#5f6c7a', shoulder: 20, headgear: 'cap', pack: 'pouches' },
  spacesuit: {
    ...PLAIN,
    cloth: '#c3cdd6',
    plate: '#dfe6ec',
    shoulder: 21,
    limb: 11,
    pad: { length: 19, width: 15, round: 7.5 },
    headgear: 'bubble',
    pack: 'tanks',
  },
  'armoured-spacesuit': {
    ...PLAIN,
    cloth: '#8d9aa8',
    plate: '#8797a7',
    shoulder: 23,
    limb: 12,
    pad: { length: 25, width: 16, round: 4 },
    headgear: 'crested',
    pack: 'tanks',
  },
  'light-armour': {
    ...PLAIN,
    cloth: '#8e9870',
    plate: '#bcc69a',
    shoulder: 20,
    pad: { length: 16, width: 12, round: 6 },
    headgear: 'open',
    pack: 'pouches',
  },
  'medium-armour': {
    ...PLAIN,
    cloth: '#7b8da0',
    plate: '#b9c8d7',
    shoulder: 22,
    limb: 10.5,
    pad: { length: 21, width: 14, round: 6 },
    headgear: 'visor',
    pack: 'case',
  },
  'heavy-armour': {
    ...PLAIN,
    cloth: '#647180',
    plate: '#8f9cab',
    shoulder: 24,
    limb: 12.5,
    pad: { length: 27, width: 18, round: 3 },
    headgear: 'slit',
    pack: 'case',
  },
  'light-exoskeleton': {
    cloth: '#5d6875',
    plate: '#d2c39e',
    shoulder: 24,
    limb: 11,
    pad: { length: 16, width: 16, round: 8 },
    headgear: 'visor',
    pack: 'cell',
    struts: true,
  },
  'heavy-exoskeleton': {
    cloth: '#647180',
    plate: '#a9b3bd',
    shoulder: 28,
    limb: 15,
    pad: { length: 32, width: 21, round: 7 },
    headgear: 'slit',
    pack: 'reactor',
    struts: true,
  },
};
