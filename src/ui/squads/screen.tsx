import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FileError } from '../../files/error.ts';
import { DEFAULT_SCENARIO } from '../../scenario/built-in.ts';
import { unpackSquad, writeSquad } from '../../squad/file.ts';
import type { Squad } from '../../squad/squad.ts';
import { Frame } from '../menus/frame.tsx';
import { readdress } from '../navigation.ts';
import { type Place, SQUADS_ROUTE } from '../routes.ts';
import { storedSquads } from '../storage/squads.ts';
import { builderLink, OPEN_KEY } from './address.ts';
import { Builder } from './builder/builder.tsx';
import type { Opening } from './builder/use-work.ts';
import './meters.css';
import { SquadList } from './list.tsx';
import './squads.css';
import './builder/builder.css';

interface Props {
  readonly place?: Place | undefined;
  /** A squad from a file. */
  readonly given?: Squad | undefined;
}

/** A squad from a link or a file is a new one, unless the very same is stored. It replaces nothing. */
async function openingFor({ place, given }: Props): Promise<Opening | null> {
  const squad = given ?? (place?.id ? unpackSquad(place.id) : undefined);
  const id = place?.query.get(OPEN_KEY);
  if (!squad && !id) return null;
  const text = squad && writeSquad(squad);
  const slot = (await storedSquads()).find((each) =>
    squad ? writeSquad(each.squad) === text : each.id === id,
  );
  if (slot) return { squad: slot.squad, slot };
  if (squad) return { squad };
  throw new FileError(
    'it is to a squad that is not stored in this browser. Share makes a link that works anywhere',
  );
}

export function SquadsScreen(props: Props): JSX.Element {
  // Undefined until the address has been followed, and null for the list.
  const opened = useSignal<Opening | null | undefined>(undefined);
  const problem = useSignal<string | null>(null);
  const open = (next: Opening | null): void => {
    readdress(next?.slot ? builderLink(next.slot.id) : SQUADS_ROUTE);
    problem.value = null;
    opened.value = next;
    scrollTo(0, 0);
  };
  useEffect(() => {
    openingFor(props).then(open, (error: unknown) => {
      if (!(error instanceof FileError)) throw error;
      open(null);
      problem.value = `That link cannot be followed: ${error.message.replace(/\.$/, '')}.`;
    });
  }, []);
  return (
    <Frame name="squads roomy" setting={DEFAULT_SCENARIO.setting}>
      {opened.value === null && <SquadList problem={problem.value} onOpen={open} />}
      {opened.value && <Builder opening={opened.value} onLeave={() => open(null)} />}
    </Frame>
  );
}
