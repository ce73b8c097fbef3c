import { useSyncExternalStore } from "react";

export interface Route {
  path: string;
  query: string;
}

export function currentRoute(): Route {
  const [, path = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { path: path.toLowerCase().replace(/\/+$/, "") || "/", query };
}

export const linkTo = (path: string, query = ""): string => `#${path}${query && `?${query}`}`;

// One listener tells them all, so that React draws nothing in between.
const callbacks = new Set<() => void>();
addEventListener("hashchange", () => {
  for (const callback of [...callbacks]) callback();
});

/** Calls back when the user navigates, but not when the page rewrites its own address. */
export function onNavigation(callback: () => void): () => void {
  callbacks.add(callback);
  return () => void callbacks.delete(callback);
}

export const usePath = (): string => useSyncExternalStore(onNavigation, () => currentRoute().path);
