// What the page and the painter tell each other.
import type { RemoteEngine } from "../../engine/worker/client";
import type { Looks, Style, Trail } from "./looks";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Where a picture is on screen, in CSS pixels. */
export interface Placement {
  width: number;
  height: number;
  density: number;
  /** The colour behind it. */
  ground: string;
  /** The theme and the wish for less motion. With others, what was learnt of the stylesheet no longer holds. */
  look: string;
  /** Of the SVG drawing within the frame, if there is one. */
  sheet: [x: number, y: number, width: number, height: number];
}

/** What is left out is as it was. */
export interface Request {
  /** The subject's props that have changed. */
  changes?: object;
  placement?: Placement;
  /** Leads to the engine's worker. */
  engine?: MessagePort;
  answers?: { look: string; styles: Style[] };
}

export interface Progress {
  /** False until the painter knows how the whole picture looks. */
  isDrawn: boolean;
  look: string;
  questions: Trail[];
}

export type Drawing = (pen: Pen, placement: Placement) => void;

/** Brings a picture up to date. It gives nothing while the engine, or the run that it asks for, is not there. */
export type Subject<Props> = (
  props: Props,
  looks: Looks,
  engine: RemoteEngine | undefined,
) => Promise<Drawing | undefined>;
