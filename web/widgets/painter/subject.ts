// What the page and the painter tell each other.
import type { Looks } from "./looks";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Where a picture is on screen, in CSS pixels. */
export interface Placement {
  width: number;
  height: number;
  density: number;
  /** The colour behind it. */
  ground: string;
  /** The theme. With another, what was learnt of the stylesheet no longer holds. */
  look: string;
  /** Of the SVG drawing within the frame, if there is one. */
  sheet: [x: number, y: number, width: number, height: number];
}

/** Brings a picture up to date, and gives what draws it. */
export type Subject<Props> = (props: Props, looks: Looks) => (pen: Pen, placement: Placement) => void;
