import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CREW_BUDGET, startCampaign, usualCrew, whyNotCrew } from '../../../campaign/start.ts';
import { CAMPAIGN_LIMITS } from '../../../campaign/state.ts';
import { TALE } from '../../../campaign/tale/index.ts';
import { DEFAULT_RULESET, RULESETS } from '../../../rulesets/index.ts';
import { dollars } from '../../../words/amounts.ts';
import { LevelChoice } from '../../menus/level-choice.tsx';
import { SeedField } from '../../menus/seed-field.tsx';
import { startPlaying } from '../../navigation.ts';
import { Choice } from '../../parts/choice.tsx';
import { SQUADS_ROUTE } from '../../routes.ts';
import { freshSeed, SOLO } from '../../skirmish.ts';
import { storedSquads } from '../../storage/squads.ts';
import { useListing } from '../../storage/use-listing.ts';
import { readSeed } from '../../typed-seed.ts';
import { PROLOGUE } from '../address.ts';
import { LineUp } from '../crew/line-up.tsx';

const SAVING = { ordinary: 'Restore points', single: 'Single save' };

const SAVING_NOTES = {
  ordinary: 'You can go back to any port, or to the moment before any boarding.',
  single: 'No going back, no copies, and no fight begun again. What happens, stands.',
};

/** All that is chosen at the start of a campaign. */
export function CharterForm(): JSX.Element {
  const ship = useSignal(TALE.ship);
  const rulesetId = useSignal(DEFAULT_RULESET.id);
  const seats = useSignal(SOLO);
  const saving = useSignal<keyof typeof SAVING>('ordinary');
  const squadId = useSignal('');
  const typedSeed = useSignal(String(freshSeed()));
  const squads = useListing(storedSquads).items.value ?? [];
  const usual = useMemo(usualCrew, []);
  const squad = squads.find(({ id }) => id === squadId.value)?.squad ?? usual;
  const [seed, name] = [readSeed(typedSeed.value), ship.value.trim()];
  const objection = name === '' ? 'The ship needs a name.' : whyNotCrew(squad);

  const start = (event: Event): void => {
    event.preventDefault();
    if (seed === null || objection) return;
    const charter = {
      ship: name,
      ruleset: rulesetId.value,
      opponent: seats.value[1],
      isSingleSave: saving.value === 'single',
      seed,
    };
    startPlaying({ campaign: startCampaign(charter, squad), fight: null }, PROLOGUE);
  };

  return (
    <form class="panel stack" aria-label="New campaign" onSubmit={start}>
      <h2>New campaign</h2>
      <div class="two-columns">
        <div class="stack">
          <label class="field">
            <span class="eyebrow">Ship’s name</span>
            <input
              value={ship}
              maxLength={CAMPAIGN_LIMITS.ship}
              onInput={({ currentTarget }) => {
                ship.value = currentTarget.value;
              }}
            />
          </label>
          <label class="field">
            <span class="eyebrow">Crew</span>
            <select
              value={squadId.value}
              onChange={({ currentTarget }) => {
                squadId.value = currentTarget.value;
              }}
            >
              <option value="">The usual crew</option>
              {squads.map(({ id, squad: each }) => (
                <option key={id} value={id}>
                  {each.name}
                </option>
              ))}
            </select>
          </label>
          <LineUp soldiers={squad.soldiers} />
          <p class="dim small">
            Or <a href={SQUADS_ROUTE}>build a squad</a> of your own, with gear worth up to{' '}
            {dollars(CREW_BUDGET)}.
          </p>
          <SeedField typed={typedSeed} />
        </div>
        <div class="stack">
          <div class="stack tight">
            <Choice
              legend="Ruleset"
              value={rulesetId.value}
              names={Object.fromEntries(RULESETS.map(({ id, name: rules }) => [id, rules]))}
              onChange={(id) => {
                rulesetId.value = id;
              }}
            />
            <p class="dim small">
              {RULESETS.find(({ id }) => id === rulesetId.value)?.description}
            </p>
          </div>
          <LevelChoice
            seats={seats.value}
            onChange={(next) => {
              seats.value = next;
            }}
          />
          <div class="stack tight">
            <Choice
              legend="Saving"
              value={saving.value}
              names={SAVING}
              onChange={(next) => {
                saving.value = next;
              }}
            />
            <p class="dim small">{SAVING_NOTES[saving.value]}</p>
          </div>
        </div>
      </div>
      <div class="decision ruled">
        <p class="problem" role="status">
          {objection}
        </p>
        <button
          type="submit"
          class="button primary large"
          disabled={seed === null || objection !== null}
        >
          Cast off
        </button>
      </div>
    </form>
  );
}
