import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { BOTH_SIDES, withSide } from '../../battle/state.ts';
import { humanSides, type Skirmish } from '../../match/skirmish.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { rulesetsOffered } from '../../scenario/rulesets.ts';
import type { Squad } from '../../squad/squad.ts';
import { onTrial, showMenu } from '../navigation.ts';
import { Choice } from '../parts/choice.tsx';
import { usualFog } from '../skirmish.ts';
import { type Lineup, mustered, originOf } from '../squads/lineup.ts';
import { SquadField } from '../squads/squad-field.tsx';
import { storedSquads } from '../storage/squads.ts';
import { readSeed } from '../typed-seed.ts';
import { Frame } from './frame.tsx';
import { RulesetPicker } from './ruleset-picker.tsx';
import { ScenarioPicker } from './scenario-picker.tsx';
import { SeatField } from './seat-field.tsx';
import { SeedField } from './seed-field.tsx';

function fogNote({ fog, seats }: Skirmish): string {
  const people = humanSides(seats).length;
  if (!fog) return 'Both sides see every soldier.';
  if (people === 2)
    return 'The screen is covered whenever the side changes, then replays what that side saw.';
  return people === 1
    ? 'Each side knows only what its soldiers see.'
    : 'Each AI knows only what its soldiers see. You see everything.';
}

interface Props {
  readonly initial: Skirmish;
  /** Left out, the sides are as they were last chosen for this scenario. */
  readonly lineup?: Lineup | undefined;
}

export function SetupScreen({ initial, lineup: given }: Props): JSX.Element {
  const origin = originOf(initial.scenario);
  const draft = useSignal({ ...initial, scenario: origin.base });
  const lineup = useSignal(given ?? origin.lineup);
  const stored = useSignal<readonly Squad[]>([]);
  const typedSeed = useSignal(String(initial.seed));
  const skirmish = draft.value;
  const seed = readSeed(typedSeed.value);
  const muster = useMemo(
    () => mustered(skirmish.scenario, lineup.value),
    [skirmish.scenario, lineup.value],
  );
  const isReady = seed !== null && muster.entries.every(({ refusal }) => refusal === undefined);
  const isTrial = onTrial.value === initial.scenario;
  useEffect(() => {
    void storedSquads().then((records) => {
      stored.value = records.map(({ squad }) => squad);
    });
  }, []);

  /** Fog follows the scenario and the seats unless the player has set it, and the rules the scenario. */
  const change = (next: Partial<Skirmish>): void => {
    const { scenario, seats, ruleset } = { ...skirmish, ...next };
    const offered = rulesetsOffered(scenario, RULESETS);
    const rules = !offered.includes(ruleset) && { ruleset: offered[0] ?? ruleset, options: [] };
    const isUsual = skirmish.fog === usualFog(skirmish.scenario, skirmish.seats);
    draft.value = {
      ...skirmish,
      ...(isUsual && { fog: usualFog(scenario, seats) }),
      ...next,
      ...rules,
    };
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!isReady) return;
    const { scenario } = muster;
    if (isTrial && skirmish.scenario === origin.base) onTrial.value = scenario;
    showMenu({ name: 'briefing', skirmish: { ...skirmish, scenario, seed } });
  };

  return (
    <Frame name="setup" setting={skirmish.scenario.setting} sky={skirmish.scenario.sky}>
      <form class="sheet-of-menu" onSubmit={submit}>
        <h1>Set up a skirmish</h1>
        <ScenarioPicker chosen={skirmish.scenario} onChoose={(scenario) => change({ scenario })} />
        <RulesetPicker skirmish={skirmish} onChange={change} />
        <div class="panel two-columns">
          {BOTH_SIDES.map((side) => (
            <SquadField
              key={side}
              base={skirmish.scenario}
              muster={muster}
              side={side}
              source={lineup.value[side]}
              stored={stored.value}
              onChange={(source) => {
                lineup.value = withSide(lineup.value, side, source);
              }}
            />
          ))}
        </div>
        <div class="panel setup-fields">
          {BOTH_SIDES.map((side) => (
            <SeatField
              key={side}
              seats={skirmish.seats}
              sides={skirmish.scenario.sides}
              side={side}
              onChange={(seats) => change({ seats })}
            />
          ))}
          <div class="stack tight">
            <Choice
              legend="Fog of war"
              value={skirmish.fog ? 'on' : 'off'}
              names={{ on: 'On', off: 'Off' }}
              onChange={(fog) => change({ fog: fog === 'on' })}
            />
            <p class="dim small">{fogNote(skirmish)}</p>
          </div>
          <SeedField typed={typedSeed} />
        </div>
        <footer class="spread">
          <button
            type="button"
            class="button"
            onClick={() => showMenu({ name: isTrial ? 'editor' : 'title' })}
          >
            {isTrial ? 'Back to the editor' : 'Title screen'}
          </button>
          <button type="submit" class="button primary large" disabled={!isReady}>
            Briefing
          </button>
        </footer>
      </form>
    </Frame>
  );
}
