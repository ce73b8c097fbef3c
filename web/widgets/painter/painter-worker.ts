import { expose } from "comlink";
import { Painting } from "./painting";
import type { Request } from "./subject";
import type { SubjectName } from "./subjects";

// By id, and not as Comlink's proxies, whose own channels cost the page three times as much a message.
const paintings = new Map<number, Painting>();

export const painter = {
  open: (id: number, subject: SubjectName, canvas: OffscreenCanvas): void =>
    void paintings.set(id, new Painting(subject, canvas)),
  paint: (id: number, request: Request) => paintings.get(id)?.paint(request),
  clear: (id: number): void => paintings.get(id)?.clear(),
  close(id: number): void {
    paintings.get(id)?.close();
    paintings.delete(id);
  },
};

expose(painter);
