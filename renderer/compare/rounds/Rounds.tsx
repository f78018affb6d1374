import type { Figures } from "../view";
import { Changes } from "./Changes";
import { RoundCurves } from "./RoundCurves";
import { Stops } from "./Stops";
import "./rounds.css";

export function Rounds(figures: Figures) {
  return (
    <>
      <div className="compare-pair">
        <RoundCurves {...figures} />
        <Changes {...figures} />
      </div>
      <Stops {...figures} />
    </>
  );
}
