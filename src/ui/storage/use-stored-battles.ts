import { type StoredBattle, storedBattles } from './battle-list.ts';
import { type Listing, useListing } from './use-listing.ts';

type Battles = Listing<StoredBattle>;

export function useStoredBattles(): Omit<Battles, 'items'> & {
  readonly battles: Battles['items'];
} {
  const { items, ...rest } = useListing(storedBattles);
  return { battles: items, ...rest };
}
