import PainterWorker from "./worker?worker";

export const spawn = (): Worker | undefined => new PainterWorker();
