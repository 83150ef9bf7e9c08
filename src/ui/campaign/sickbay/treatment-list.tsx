import type { JSX } from 'preact';
import { treatmentsOffered } from '../../../campaign/act.ts';
import { whyAbsent } from '../../../campaign/duty.ts';
import type { Hand } from '../../../campaign/hand.ts';
import { HOSPITAL_SURGERY } from '../../../campaign/health/recovery.ts';
import { chanceOf, type Treatment, whyUntreated } from '../../../campaign/health/treatments.ts';
import { listModifiers } from '../../../dice/modifier.ts';
import { percent } from '../../../dice/percent.ts';
import { questionOf } from '../../../lab/questions.ts';
import { showNeeded } from '../../../rulesets/2d6/rules/check.ts';
import { LabLink } from '../../lab/lab-link.tsx';
import { RuleTag } from '../../parts/rule-tag.tsx';
import type { Desk } from '../aboard/desk.ts';
import { OrderButton } from '../aboard/order-button.tsx';

interface Props {
  readonly desk: Pick<Desk, 'campaign' | 'onOrder'>;
  readonly patient: Hand;
}

function Offer({
  desk,
  patient,
  treatment,
}: Props & { readonly treatment: Treatment }): JSX.Element {
  const { id, name, rule, medic, chance, stakes, check, call } = treatment;
  const question = questionOf(call);
  const working = [`SN ${check.number}`, listModifiers(check.modifiers)].filter(Boolean).join(', ');
  const warning = {
    title: `Operate on ${patient.character.name}?`,
    text: (
      <p>
        {medic.character.name} has a {percent(chance)}% chance. {stakes}
      </p>
    ),
    yes: 'Operate',
  };
  return (
    <li class="treatment ruled">
      <b class="chance">{percent(chance)}%</b>
      <div>
        <p class="row">
          <b>
            {name} by {medic.character.name}
          </b>
          <RuleTag number={rule} />
          {question && <LabLink question={question} isBrief />}
        </p>
        <p>{stakes}</p>
        <p class="dim small">
          2d6 {showNeeded(check)}: {working}
        </p>
      </div>
      <OrderButton
        desk={desk}
        order={{ type: 'treat', patient: patient.id, treatment: id }}
        name={name}
        look="primary"
        warning={id === 'surgery' ? warning : undefined}
      />
    </li>
  );
}

/** What can be tried for a patient now, or why nothing can. */
export function TreatmentList({ desk, patient }: Props): JSX.Element {
  const treatments = treatmentsOffered(desk.campaign, patient);
  const reason =
    treatments.length === 0 && (whyAbsent(desk.campaign, patient) ?? whyUntreated(patient));
  return (
    <>
      {treatments.length > 0 && (
        <ul class="stack">
          {treatments.map((treatment) => (
            <Offer key={treatment.id} desk={desk} patient={patient} treatment={treatment} />
          ))}
        </ul>
      )}
      {reason && <p class="dim ruled">{reason}</p>}
      {patient.health.coma !== null && (
        <p class="dim">
          In port, a hospital’s surgeon would operate on the first day, with a{' '}
          {percent(chanceOf(HOSPITAL_SURGERY))}% chance. <RuleTag number="A27" />
        </p>
      )}
    </>
  );
}
