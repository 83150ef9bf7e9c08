import type { JSX } from 'preact';
import { KEY_HELP } from '../battle/keys.ts';
import { describeRules } from '../menus/describe.ts';
import { fight, showMenu } from '../navigation.ts';
import { Dialog } from '../parts/dialog.tsx';
import { SettingsForm } from '../parts/settings-form.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { Terms } from '../parts/terms.tsx';
import type { Skirmish } from '../skirmish.ts';

interface Props {
  readonly skirmish: Skirmish;
  readonly onRules: () => void;
  readonly onClose: () => void;
}

export function BattleMenu({ skirmish, onRules, onClose }: Props): JSX.Element {
  return (
    <Dialog
      title={`${skirmish.scenario.name} · ${describeRules(skirmish)} · seed ${skirmish.seed}`}
      wide
      onClose={onClose}
    >
      <Terms scenario={skirmish.scenario} />
      <div class="two-columns ruled">
        <Sheet lines={KEY_HELP.map(([name, value]) => ({ name, value }))} />
        <SettingsForm />
      </div>
      <footer class="row ruled">
        <button type="button" class="button" onClick={onRules}>
          Rules
        </button>
        <button type="button" class="button" onClick={() => fight(skirmish)}>
          Restart this battle
        </button>
        <button type="button" class="button" onClick={() => showMenu({ name: 'title' })}>
          Abandon it
        </button>
      </footer>
    </Dialog>
  );
}
