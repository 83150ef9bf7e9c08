import { hash, pick } from '../deck/noise.ts';

const SKINS = ['#f0c8a6', '#e0ab82', '#cf9a6e', '#b57b50', '#96603c', '#74492e'] as const;
const HAIRS = ['#1e1a1a', '#33241c', '#553622', '#8c4626', '#c8a25a', '#a9adb2'] as const;
const EYES = ['#3b2416', '#5a3a1c', '#35607e', '#47663c'] as const;
const CUTS = ['shaved', 'crop', 'parted', 'curls', 'crest', 'fringe', 'knot'] as const;
const FEATURES = ['none', 'scar', 'freckles', 'glasses', 'paint', 'mole', 'plaster'] as const;
const MARKINGS = ['stripe', 'twin', 'chevron', 'disc', 'band', 'spots', 'half'] as const;
/** Neither side's colour is among them, so a helmet never misleads. */
const PAINTS = ['#d8323f', '#2fa866', '#8a55d6', '#232b34', '#e85fae', '#b9cc2e'] as const;

/** What sets one soldier apart from another in the same gear. */
export interface Likeness {
  readonly skin: string;
  readonly hair: string;
  readonly eyes: string;
  readonly cut: (typeof CUTS)[number];
  readonly feature: (typeof FEATURES)[number];
  /** What he has painted on his helmet, and in what colour. */
  readonly marking: (typeof MARKINGS)[number];
  readonly paint: string;
  /** Each of these runs from -1 to 1. */
  readonly jaw: number;
  readonly brow: number;
  readonly nose: number;
  readonly smile: number;
}

/** It follows from his name alone, so he looks the same in every battle and needs no saving. */
export function likenessOf(name = ''): Likeness {
  const seed = [...name].reduce(
    (sum, letter) => (Math.imul(sum, 31) + (letter.codePointAt(0) ?? 0)) | 0,
    0,
  );
  const chance = (trait: number): number => hash({ x: seed, y: trait }, trait);
  const degree = (trait: number): number => chance(trait) * 2 - 1;
  return {
    skin: pick(SKINS, chance(1)),
    hair: pick(HAIRS, chance(2) ** 1.4),
    eyes: pick(EYES, chance(3)),
    cut: pick(CUTS, chance(4)),
    feature: pick(FEATURES, chance(5)),
    marking: pick(MARKINGS, chance(6)),
    paint: pick(PAINTS, chance(7)),
    jaw: degree(8),
    brow: degree(9),
    nose: degree(10),
    smile: degree(11),
  };
}
