import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "zustand";
import { plural } from "../engine/notation";
import { useOffers } from "../widgets/export/offers";
import { readLink, writeLink } from "../widgets/multicore/link";
import { Multicore } from "../widgets/multicore/Multicore";
import { MulticoreHall } from "../widgets/multicore/MulticoreHall";
import { jobsOffer } from "../widgets/multicore/offers";
import { PLANT_KEYS } from "../widgets/multicore/Playback";
import { Plant, PlantContext } from "../widgets/multicore/plant";
import { multicoreVenue } from "../widgets/multicore/venue";
import { prefersStillness } from "../widgets/ui/stillness";
import { AddressPace } from "./address-pace";
import { pageRoute, rewriteAddress } from "./page-address";
import { Room } from "./Room";
import { usePage } from "./ready";
import { onNavigation } from "./route";

const PATH = "/multicore";
const TITLE = "Multi-core Curve25519";

function keepInAddress(plant: Plant): () => void {
  // A damaged link stays in the address until the user moves on, so that she can mend it.
  const pace = new AddressPace(
    () => !plant.store.getState().notice && rewriteAddress(PATH, { query: writeLink(plant.view) }),
  );

  const read = (): void => {
    pace.cancel();
    const { path, query } = pageRoute();
    if (path !== PATH) return;
    const { view, damage } = readLink(query);
    plant.open(
      view,
      damage.length > 0 ? `Part of this link is damaged, and was left out. ${damage.join(" ")}` : undefined,
    );
    if (query === "" && !prefersStillness()) plant.play();
    else plant.pause();
  };

  const unsubscribe = plant.store.subscribe((now, before) => {
    const hasStopped = before.playing && !now.playing;
    if (now.view !== before.view || now.notice !== before.notice || hasStopped) pace.changed(now.playing);
  });
  // Before a link is followed, so that Back returns to this very cycle.
  const beforeLink = ({ target }: MouseEvent): void => void ((target as Element).closest("a") && pace.write());
  addEventListener("click", beforeLink);
  const stopListening = onNavigation(read);
  read();
  return () => {
    pace.cancel();
    unsubscribe();
    stopListening();
    removeEventListener("click", beforeLink);
    plant.close();
  };
}

export default function MulticorePage(): ReactNode {
  const [plant] = useState(() => new Plant());
  useEffect(() => keepInAddress(plant), [plant]);
  useOffers(() => {
    const { outcome } = plant.store.getState();
    return outcome ? [jobsOffer(outcome)] : [];
  });
  usePage(
    `${TITLE} · Ladderscope`,
    useStore(plant.store, ({ snapshot, failure }) => snapshot !== undefined || failure !== undefined),
  );
  return (
    <PlantContext value={plant}>
      <Room
        path={PATH}
        query={() => writeLink(plant.view)}
        subject={() => `${TITLE}, ${plural(plant.view.design.cores, "core")}`}
        keys={PLANT_KEYS}
        venue={() => multicoreVenue(plant)}
        hall={(talk) => <MulticoreHall talk={talk} title={TITLE} />}
      >
        <main>
          <Multicore title={<h1>{TITLE}</h1>} />
        </main>
      </Room>
    </PlantContext>
  );
}
