import { useMutation } from "@tanstack/react-query";
import { useLayoutEffect, useRef, useState } from "react";
import { Button } from "../../components/Button";
import { Dialog } from "../../components/Dialog";
import { Select } from "../../components/Select";
import { call } from "../../engine/call";
import { pickSaveFile } from "../../engine/files";
import { toastSaved } from "../toastSaved";
import { pictureOf, pngOf } from "./pictureOf";
import { chartsShown } from "./SaveChart";

const titleOf = (frame: HTMLElement) => frame.ariaLabel ?? "Chart";

export function PictureDialog({ first, onClose }: { first: HTMLElement; onClose: () => void }) {
  const [charts] = useState(chartsShown);
  const [frame, setFrame] = useState(first);
  const [picture, setPicture] = useState<{ svg: Blob; url: string }>();
  const preview = useRef<HTMLImageElement>(null);
  useLayoutEffect(() => {
    const svg = new Blob([pictureOf(frame, titleOf(frame))], { type: "image/svg+xml" });
    const url = URL.createObjectURL(svg);
    setPicture({ svg, url });
    return () => URL.revokeObjectURL(url);
  }, [frame]);

  const save = useMutation({
    async mutationFn(format: "svg" | "png") {
      const image = preview.current;
      const stem = titleOf(frame)
        .toLowerCase()
        .match(/[\p{L}\d]+/gu)
        ?.join("-");
      const filters = [{ name: `${format.toUpperCase()} picture`, extensions: [format] }];
      const file = await pickSaveFile({ title: "Save the chart", name: `${stem}.${format}`, filters });
      if (!file || !picture || !image) return;
      const bytes = new Uint8Array(await (format === "svg" ? picture.svg : await pngOf(image)).arrayBuffer());
      toastSaved((await call("export.picture", { file: file.handle, format, bytes })).message, file);
      onClose();
    },
  });
  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button isDisabled={save.isPending} onPress={() => save.mutate("png")}>
        Save as PNG…
      </Button>
      <Button variant="primary" autoFocus isDisabled={save.isPending} onPress={() => save.mutate("svg")}>
        Save as SVG…
      </Button>
    </>
  );
  return (
    <Dialog title="Save a chart" width={720} {...{ footer, onClose }}>
      {charts.length > 1 && (
        <Select
          label="Chart"
          hideLabel
          value={charts.indexOf(frame)}
          options={charts.map((chart, value) => ({ value, label: titleOf(chart) }))}
          onChange={(index) => setFrame(charts[index] ?? frame)}
        />
      )}
      <img ref={preview} className="card picture-preview" src={picture?.url} alt={titleOf(frame)} />
    </Dialog>
  );
}
