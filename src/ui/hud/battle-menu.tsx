import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Skirmish } from '../../match/skirmish.ts';
import { FightOwner } from '../battle/owner.ts';
import type { Session } from '../battle/session.ts';
import { fight } from '../launch.ts';
import { describeRules } from '../menus/describe.ts';
import { onTrial, showMenu, watchAgain } from '../navigation.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Press } from '../parts/press.tsx';
import { SettingsForm } from '../parts/settings-form.tsx';
import { Terms } from '../parts/terms.tsx';

interface Ways {
  readonly onRules: () => void;
  readonly onClose: () => void;
}

/** The terms, a row of buttons, and last the settings, which are long. */
export function MenuDialog({
  skirmish,
  onRules,
  onClose,
  children,
}: Ways & {
  readonly skirmish: Skirmish;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <Dialog
      title={`${skirmish.scenario.name} · ${describeRules(skirmish)} · seed ${skirmish.seed}`}
      wide
      onClose={onClose}
    >
      <Terms scenario={skirmish.scenario} />
      <div class="row ruled">
        <Press name="Rules" act={onRules} />
        {children}
      </div>
      <div class="ruled">
        <SettingsForm />
      </div>
    </Dialog>
  );
}

/** Back to the editor if the battle came from there, and else to the title. */
export function LeaveButton({ skirmish }: { readonly skirmish: Skirmish }): JSX.Element {
  const isTrial = onTrial.value === skirmish.scenario;
  return (
    <button
      type="button"
      class="button"
      onClick={() => showMenu({ name: isTrial ? 'editor' : 'title' })}
    >
      {isTrial ? 'Back to the editor' : 'Title screen'}
    </button>
  );
}

export function BattleMenu({
  session: { skirmish, saved },
  onSave,
  ...ways
}: Ways & { readonly session: Session; readonly onSave: () => void }): JSX.Element {
  const owner = useContext(FightOwner);
  return (
    <MenuDialog skirmish={skirmish} {...ways}>
      {owner?.menu(onSave) ?? (
        <>
          <Press name="Save or export" act={onSave} />
          <Press name="Replay so far" act={() => watchAgain(saved())} />
          <Press name="Restart this battle" act={() => fight(skirmish)} />
        </>
      )}
      <LeaveButton skirmish={skirmish} />
    </MenuDialog>
  );
}
