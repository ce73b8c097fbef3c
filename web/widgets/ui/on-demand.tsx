import { type ComponentType, type ReactNode, startTransition, useEffect, useState } from "react";
import { useAwaited } from "./turns";

const NotLoaded = (): ReactNode => (
  <p className="problem" role="alert">
    This part could not be loaded. Check your connection, and reload the page.
  </p>
);

/**
 * A component whose code is fetched when it is first drawn. React's `lazy` would keep `waiting` on screen for 300 ms,
 * however soon the code came.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  waiting: ReactNode = <div aria-busy="true" />,
  Failed: () => ReactNode = NotLoaded,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): ReactNode {
    const [Content, setContent] = useState(() => loaded);
    useAwaited(!Content);
    useEffect(() => {
      load().then(
        (component) => {
          loaded = component;
          startTransition(() => setContent(() => component));
        },
        () => setContent(() => Failed),
      );
    }, []);
    return Content ? <Content {...props} /> : waiting;
  };
}
