import { useSignal } from '@preact/signals';
import { Fragment, type JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { isRefusal } from '../../battle/command.ts';
import { checkCommand } from '../../space/check.ts';
import { craftOf } from '../../space/fight.ts';
import { type Field, type FightCommand, usualCommand, withChoice } from '../../space/prompt.ts';
import { clausesOf } from '../../words/phrases.ts';
import { useDescription } from '../access/narration.ts';
import { tellConsequences } from '../access/space-words.ts';
import { useControls } from '../input/layers.ts';
import { shortcut } from '../input/shortcut.ts';
import { Badge, SideMark } from '../parts/marks.tsx';
import { RuleTag } from '../parts/rule-tag.tsx';
import { cue } from '../sound/output.ts';
import { ConsequencesView } from './consequences.tsx';
import type { Asking, Flight } from './director.ts';

interface Props {
  readonly flight: Flight;
  readonly asking: Asking;
  /** The choices that a lesson points out. */
  readonly pointed?: FightCommand['choices'];
}

interface FieldProps extends Props {
  readonly field: Field;
  readonly command: FightCommand;
  onChoose(command: FightCommand): void;
  onPoint(command: FightCommand | null): void;
}

/** Breaks between its clauses if it can. */
function Brief({ text }: { readonly text: string }): JSX.Element {
  return (
    <span>
      {clausesOf(text).map((clause, place) => (
        <Fragment key={place}>
          {place > 0 && ' '}
          <span class="clause">{clause}</span>
        </Fragment>
      ))}
    </span>
  );
}

function FieldOptions({
  flight,
  asking,
  pointed,
  field,
  command,
  onChoose,
  onPoint,
}: FieldProps): JSX.Element {
  const options = useMemo(
    () =>
      field.options.map((option) => {
        const then = withChoice(command, field.id, option.id);
        const plan = checkCommand(flight.sortie.game, asking.view, then);
        const isRefused = isRefusal(plan);
        return {
          ...option,
          then,
          isRefused,
          brief: isRefused ? plan.reason : plan.brief(field.id),
        };
      }),
    [command],
  );
  const chosen = options.find(({ id }) => id === command.choices[field.id]);
  return (
    <fieldset class="space-field" data-field={field.id} style={{ '--options': options.length }}>
      <legend class="small">
        <b>{field.name}</b> <RuleTag number={field.rule} /> <span class="dim">{chosen?.help}</span>
      </legend>
      <div>
        {options.map(({ id, name, help, then, brief, isRefused }) => (
          <label
            key={id}
            title={isRefused ? brief : help}
            data-refused={isRefused}
            data-pointed={(pointed?.[field.id] === id && id !== chosen?.id) || undefined}
            onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPoint(then)}
            onPointerLeave={() => onPoint(null)}
          >
            <input
              type="radio"
              name={field.id}
              value={id}
              checked={id === chosen?.id}
              data-landing={id === chosen?.id || undefined}
              onChange={() => onChoose(then)}
            />
            <b>{name}</b>
            <Brief text={brief} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One decision: its options, each with its chief figure, beside the whole odds of those chosen. */
export function Orders(props: Props): JSX.Element {
  const { flight, asking, pointed } = props;
  const { prompt, view } = asking;
  const { game, encounter } = flight.sortie;
  const chosen = useSignal(usualCommand(prompt));
  const hovered = useSignal<FightCommand | null>(null);
  const shown = hovered.value ?? chosen.value;
  const answer = useMemo(() => {
    const plan = checkCommand(game, view, shown);
    return isRefusal(plan) ? plan : plan.consequences();
  }, [shown]);
  const isReady = (): boolean => !isRefusal(checkCommand(game, view, chosen.value));
  const give = (): void => {
    cue(isReady() ? 'click' : 'refuse');
    if (isReady()) flight.order(chosen.value);
  };
  useControls('space', () => ({ 'give-order': give }));
  useEffect(() => {
    flight.stage.aim(view, isRefusal(answer) ? null : shown);
    return () => flight.stage.aim(flight.view.peek(), null);
  }, [shown]);
  useDescription(() => tellConsequences(answer), [shown]);
  const craft = craftOf(encounter)[prompt.craft];
  const isAsPointed =
    pointed && Object.entries(pointed).every(([id, option]) => chosen.value.choices[id] === option);
  return (
    <>
      <section class="panel space-orders" aria-label="Orders" data-side={prompt.side}>
        <header>
          <div>
            <h2>
              <SideMark side={prompt.side} />{' '}
              {craft && !prompt.title.includes(craft.name) && `${craft.name}: `}
              {prompt.title} {prompt.isSecret && <Badge text="Secret" tone="suppression" />}
            </h2>
            <p class="dim small">{prompt.help}</p>
          </div>
          <button
            type="button"
            class="button primary"
            data-action={prompt.action}
            data-pointed={isAsPointed || undefined}
            aria-keyshortcuts={shortcut('give-order')}
            disabled={!isReady()}
            onClick={give}
          >
            {prompt.verb}
          </button>
        </header>
        <div class="space-fields">
          {prompt.fields.map((field) => (
            <FieldOptions
              key={field.id}
              {...props}
              field={field}
              command={chosen.value}
              onChoose={(next) => {
                chosen.value = next;
                hovered.value = null;
              }}
              onPoint={(next) => {
                hovered.value = next;
              }}
            />
          ))}
        </div>
      </section>
      <section class="panel preview" aria-label="Preview">
        <h2 class="eyebrow">Exact odds</h2>
        {isRefusal(answer) ? (
          <p class="problem">{answer.reason}</p>
        ) : (
          <ConsequencesView consequences={answer} />
        )}
      </section>
    </>
  );
}
