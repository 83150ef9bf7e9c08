import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { AnySaved } from '../../match/sortie.ts';
import { BattleScreen } from '../battle/battle-screen.tsx';
import { FightOwner, type Owner } from '../battle/owner.ts';
import { exportCampaign } from '../files/export-campaign.ts';
import { showCampaign } from '../navigation.ts';
import { later } from '../parts/later.tsx';
import { Press } from '../parts/press.tsx';
import type { Helm } from './helm.ts';

const FightScreen = later(async () => (await import('../space/screens.tsx')).FightScreen);

function ownerFor(helm: Helm, isSpace: boolean): Owner {
  const { isSingleSave } = helm.saved().campaign;
  const ways = (
    <>
      <Press name="Export the campaign" act={() => exportCampaign(helm.saved())} />
      <Press name="Campaigns" act={() => showCampaign()} />
    </>
  );
  return {
    menu: (onSave) => (
      <>
        {!isSingleSave && <Press name="Save this fight apart" act={onSave} />}
        {!isSingleSave && <Press name="Restart this fight" act={helm.restartFight} />}
        {ways}
      </>
    ),
    result: () => (
      <Press
        name={isSpace ? 'On to the target' : 'On to the debrief'}
        look="primary"
        autofocus
        act={helm.finishFight}
      />
    ),
  };
}

/** An approach or a boarding, on the screen of any other fight. */
export function CampaignFight({
  helm,
  fight,
}: {
  readonly helm: Helm;
  readonly fight: AnySaved;
}): JSX.Element {
  const keeper = useMemo(helm.keeper, []);
  const owner = useMemo(() => ownerFor(helm, 'sortie' in fight), []);
  return (
    <FightOwner.Provider value={owner}>
      {'sortie' in fight ? (
        <FightScreen saved={fight} slot={keeper} />
      ) : (
        <BattleScreen saved={fight} slot={keeper} />
      )}
    </FightOwner.Provider>
  );
}
