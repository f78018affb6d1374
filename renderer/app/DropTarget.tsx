import { FileDown } from "lucide-react";
import { useEffect, useState } from "react";
import { EmptyState } from "../components/EmptyState";
import { toastError } from "../components/Toasts";
import { bridge } from "../engine/bridge";
import { takeIn } from "../runs/add/pickData";

/** Makes the whole window take files. */
export function DropTarget() {
  const [dragging, setDragging] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", listener: (event: DragEvent) => void) =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          listener(event);
        },
        { signal: listening.signal },
      );
    on("dragover", () => setDragging(true));
    on("dragleave", ({ relatedTarget }) => setDragging(relatedTarget !== null));
    on("drop", ({ dataTransfer }) => {
      setDragging(false);
      bridge.drop([...(dataTransfer?.files ?? [])]).then(takeIn, toastError);
    });
    return () => listening.abort();
  }, []);

  return (
    dragging && (
      <div className="drop-target">
        <EmptyState icon={FileDown} title="Drop to add">
          Questions, debates, labels, decisions, policies and run specifications join this study, and a GGUF
          joins your models. A .moot file opens in its place.
        </EmptyState>
      </div>
    )
  );
}
