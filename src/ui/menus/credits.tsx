import type { JSX } from 'preact';
import { Dialog } from '../parts/dialog.tsx';

export function Credits({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Credits" onClose={onClose}>
      <p>
        The rules fuse two tabletop games. Guns, wounds and recoil follow{' '}
        <i>Hard Sci-Fi Gunfighting Rules</i> (xenophonsramblings, 2020, after <i>Boot Hill</i>).
        Nerves and morale follow the <i>FMA RPG</i> notes, which build on Ground Zero Games’{' '}
        <i>Stargrunt II</i> and <i>Full Thrust</i>. The third source of Third Law’s rulebook is
        Michael Coe’s Q&amp;DRPG system (2000).
      </p>
      <p>
        Icons made by Lorc, Delapouite, Sbed, Skoll and others at{' '}
        <a href="https://game-icons.net">game-icons.net</a>, under{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. The B612 and Oxanium
        typefaces are under the SIL Open Font License.
      </p>
      <p>
        The code, drawings and sounds are under the MIT licence. Phaser draws the board, and howler
        plays the sounds.{' '}
        <a href="licences.md" target="_blank" rel="noopener">
          Every licence in full
        </a>{' '}
        names the authors of the icons, typefaces and packages.
      </p>
    </Dialog>
  );
}
