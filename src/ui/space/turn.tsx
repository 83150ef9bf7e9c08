import type { ComponentChildren, JSX } from 'preact';
import { craftOf } from '../../space/fight.ts';
import type { FightCommand } from '../../space/prompt.ts';
import { Narration } from '../access/narration.ts';
import { tellPrompt } from '../access/space-words.ts';
import { Press } from '../parts/press.tsx';
import type { Flight } from './director.ts';
import { Tray } from './frame.tsx';
import { Orders } from './orders.tsx';

interface Props {
  readonly flight: Flight;
  readonly pointed?: FightCommand['choices'];
  /** More buttons, for while nobody at the screen has orders to give. */
  readonly children?: ComponentChildren;
}

/** The orders that are asked for or, in their place, the dice as they fall. */
function OrdersOrDice({ flight, pointed, children }: Props): JSX.Element {
  const phase = flight.phase.value;
  if (phase.name === 'orders')
    return <Orders key={phase} flight={flight} asking={phase} pointed={pointed} />;
  return (
    <section class="panel space-orders waiting" aria-label="Dice">
      <Tray projector={flight} />
      <div class="row">
        {children}
        {phase.name === 'playing' && <Press name="Skip" act={flight.skip} />}
      </div>
    </section>
  );
}

export function Turn(props: Props): JSX.Element {
  const { phase, log, sortie } = props.flight;
  const prompt = phase.value.name === 'orders' ? phase.value.prompt : null;
  const status = prompt ? tellPrompt(prompt, craftOf(sortie.encounter)[prompt.craft]?.name) : '';
  return (
    <>
      <OrdersOrDice {...props} />
      <Narration log={log.value} status={status} isSettled={phase.value.name !== 'playing'} />
    </>
  );
}
