import PainterWorker from "./painter-worker?worker";

export const spawn = (): Worker => new PainterWorker();
