import { sheetSubject } from "../painter/draw-shapes";
import type { Subject } from "../painter/subject";
import { FloorDrawing, type FloorProps } from "./FloorDrawing";

export default (): Subject<FloorProps> => sheetSubject((props: FloorProps) => <FloorDrawing {...props} />);
