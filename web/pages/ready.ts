import { startTransition, useEffect } from "react";
import { useIsDrawn, useOpening } from "../widgets/ui/turns";
import { currentRoute, onNavigation } from "./route";

/** Starts the app. This page, and each that the user goes to, opens in turns. */
export function openPages(render: () => void): void {
  let path: string | undefined;
  const arrive = (): void => {
    if (path !== currentRoute().path) useOpening.setState({ isOpening: true });
    path = currentRoute().path;
  };
  arrive();
  onNavigation(arrive);
  startTransition(render);
}

/** Sets the tab's title, and `data-ready` on `<html>` once the view is ready and all its parts have drawn. */
export function usePage(title: string, ready: boolean): void {
  const isDue = useOpening(({ isOpening, isWaiting }) => ready && isOpening && !isWaiting);
  useEffect(() => {
    // What has just become ready may have brought more parts.
    if (isDue && !useOpening.getState().isWaiting) useOpening.setState({ isOpening: false });
  });
  const isDrawn = useIsDrawn(ready);
  useEffect(() => {
    document.title = title;
    document.documentElement.toggleAttribute("data-ready", isDrawn);
    return () => document.documentElement.removeAttribute("data-ready");
  }, [title, isDrawn]);
}
