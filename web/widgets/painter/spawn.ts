import PainterWorker from "./worker?worker";

export const spawn = (): Worker => new PainterWorker();
