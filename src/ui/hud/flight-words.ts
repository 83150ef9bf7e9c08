import type { Kick } from '../../battle/action.ts';
import type { Flight } from '../../grid/drift.ts';
import { distance, inMetres } from '../../grid/square.ts';
import type { Outlook } from '../battle/outlook.ts';

const ENDINGS: Readonly<Record<Flight['end'], string>> = {
  floating: 'and leaves him floating',
  footing: 'to a handhold',
  blocked: 'until something stops him',
  adrift: 'off the map and out of the battle',
};

export function lengthOf({ from, landing }: Flight): string {
  return inMetres(distance(from, landing));
}

export function tellKick({ flight, recoil }: Kick): string {
  if (!flight) return 'He stays where he is.';
  if (flight.steps.length === 0) return `Recoil ${recoil} presses him against what is behind him.`;
  return `Recoil ${recoil} throws him ${lengthOf(flight)} back, ${ENDINGS[flight.end]}.`;
}

export function tellSlide(slide: NonNullable<Outlook['slide']>): string {
  const isCrash = slide.danger && slide.end !== 'adrift';
  const ending = isCrash ? 'and he hits something hard' : ENDINGS[slide.end];
  return `Next turn it carries him ${lengthOf(slide)}, ${ending}.`;
}
