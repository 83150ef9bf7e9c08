import type { Overlay, Picture } from '../stage.ts';
import type { Camera } from './camera.ts';

/**
 * Moves the camera when the player turns from one kind of choice to another: out to take in his
 * targets and what his order would do, and back in to plan a move. Mere pointing never moves the
 * board under the pointer.
 */
export function frameChoice(
  camera: Pick<Camera, 'reveal' | 'attend'>,
  { figures, active }: Picture,
  [before, after]: readonly [Overlay, Overlay],
  glides: boolean,
): void {
  const at = figures.find(({ id }) => id === active)?.at;
  if (!at) return;
  const { choices = [], framed = [] } = after;
  const isNew = (part: 'choices' | 'framed'): boolean =>
    Boolean(after[part]?.length) && JSON.stringify(after[part]) !== JSON.stringify(before[part]);
  if (isNew('choices') || isNew('framed')) camera.reveal([...choices, at, ...framed], glides);
  if (choices.length > 0 || framed.length > 0) return;
  // Pointing at an enemy or a door hides his reach too, and pointing away again is no new choice.
  const wasElsewhere =
    before.choices !== undefined ||
    Boolean(before.framed?.length) ||
    !(before.reach || before.shot || before.cursor);
  if (after.reach && wasElsewhere) camera.attend(at, glides);
}
