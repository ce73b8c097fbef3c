import { expose } from "comlink";
import type { Style } from "./looks";
import { Painting } from "./painting";
import type { Placement } from "./subject";
import type { SubjectName } from "./subjects";

// By id, and not as Comlink's proxies, whose own channels cost the page three times as much a message.
const paintings = new Map<number, Painting>();

export const painter = {
  open: (id: number, subject: SubjectName, canvas: OffscreenCanvas): void =>
    void paintings.set(id, new Painting(subject, canvas)),
  paint: (id: number, changes: object, placement: Placement | undefined, answers: Style[]) =>
    (paintings.get(id) as Painting).paint(changes, placement, answers),
  clear: (id: number): void => paintings.get(id)?.clear(),
  close: (id: number): void => void paintings.delete(id),
};

expose(painter);
