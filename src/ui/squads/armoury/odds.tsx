import type { JSX } from 'preact';
import type { Ruleset } from '../../../battle/ruleset.ts';
import { percent } from '../../../dice/percent.ts';
import { questionOf } from '../../../lab/questions.ts';
import type { Character } from '../../../roster/character.ts';
import { STANDARD } from '../../../squad/range.ts';
import { bladeOf, blowTrial, fireTrials, hitTrial, type Trial } from '../../../squad/trial.ts';
import { OddsBar } from '../../hud/odds-bar.tsx';
import { LabLink } from '../../lab/lab-link.tsx';
import { comparison, type Pair } from './comparison.ts';
import { HARM } from './notes.ts';
import type { Deal } from './offers.ts';

interface Props {
  readonly soldier: Character;
  readonly ruleset: Ruleset;
}

function TrialOdds({
  trial,
  when,
}: {
  readonly trial: Trial;
  readonly when?: string;
}): JSX.Element {
  const { mode, prospect, effect } = trial;
  // Its modifications are listed beside it already.
  const gun = trial.gun.replace(/ \(.*/, '');
  const [call] = prospect.breakdown().calls;
  const question = call && questionOf(call);
  return (
    <div class="gear-trial">
      <p class="spread small">
        <span>
          {when && <span class="eyebrow">{when} </span>}
          {gun === mode ? gun : `${gun} · ${mode}`}
        </span>
        <b>Harm {percent(effect.harm)}%</b>
        {question && <LabLink question={question} isBrief />}
      </p>
      <OddsBar outcomes={prospect.outcomes} />
    </div>
  );
}

function Pairs({
  title,
  pairs,
}: {
  readonly title: string;
  readonly pairs: readonly Pair[];
}): JSX.Element | null {
  if (pairs.length === 0) return null;
  const half = (when: string, trial: Trial | undefined): JSX.Element =>
    trial ? (
      <TrialOdds when={when} trial={trial} />
    ) : (
      <p class="dim small">
        <span class="eyebrow">{when}</span> No such attack
      </p>
    );
  return (
    <>
      <p class="dim small">{title}</p>
      {pairs.map(({ before, after }, place) => (
        <div key={place} class="before-and-after">
          {half('Now', before)}
          {half('After', after)}
        </div>
      ))}
    </>
  );
}

export function BeforeAndAfter({
  soldier,
  ruleset,
  deal,
}: Props & { readonly deal: Deal }): JSX.Element {
  const { firing, striking, underFire } = comparison(soldier, deal, ruleset);
  return (
    <>
      <Pairs title={`Against ${STANDARD.target}:`} pairs={firing} />
      <Pairs title={`Against ${STANDARD.opponent}:`} pairs={striking} />
      <Pairs title={`Under fire from ${STANDARD.attacker}:`} pairs={underFire} />
      {firing.length + striking.length + underFire.length === 0 && (
        <p class="dim small">
          Under {ruleset.name}, the odds of his attacks, and of fire at him, stay as they are.
        </p>
      )}
    </>
  );
}

export function PresentOdds({ soldier, ruleset }: Props): JSX.Element {
  const trials = fireTrials(soldier, ruleset);
  return (
    <section class="panel stack tight present-odds" aria-label="His odds">
      <h3>His odds</h3>
      <p class="dim small">
        {HARM} {trials.length > 0 && `Against ${STANDARD.target}:`}
      </p>
      {trials.map((trial, place) => (
        <TrialOdds key={place} trial={trial} />
      ))}
      {bladeOf(soldier) && (
        <>
          <p class="dim small ruled">Against {STANDARD.opponent}:</p>
          <TrialOdds trial={blowTrial(soldier, ruleset)} />
        </>
      )}
      <p class="dim small ruled">Under fire from {STANDARD.attacker}:</p>
      <TrialOdds trial={hitTrial(soldier, ruleset)} />
    </section>
  );
}
