import type { Session } from "../widgets/session/session";
import { readView, type View, writeView } from "../widgets/session/view";
import { AddressPace } from "./address-pace";
import { pageRoute, rewriteAddress } from "./page-address";
import { onNavigation } from "./route";

/** Keeps a session's view in the address: a new entry for each milestone, and a rewrite for all else. */
export function bindToAddress(session: Session, path: string): () => void {
  const { defaults } = session.machine;
  const rewrite = (view: View, method?: "pushState"): boolean =>
    rewriteAddress(path, { query: writeView(view, defaults) }, method);
  const pace = new AddressPace(() => rewrite(session.view));

  const read = (): void => {
    pace.cancel();
    const route = pageRoute();
    if (route.path !== path) return;
    const { view, damage } = readView(route.query, defaults);
    void session.open(view, damage);
  };

  const unsubscribe = session.store.subscribe((now, before) => {
    // A damaged link stays in the address until the user moves on, so that she can mend it.
    if ((now.view === before.view && now.damage === before.damage) || now.damage.length > 0) return;
    if (now.milestones === before.milestones) return pace.changed(now.view.play && before.view.play);
    if (pace.isBehind) rewrite(before.view);
    pace.write(() => rewrite(now.view, "pushState"));
  });
  const stopListening = onNavigation(read);
  read();
  return () => {
    pace.cancel();
    unsubscribe();
    stopListening();
  };
}
