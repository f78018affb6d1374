import { Download } from "lucide-react";
import { formatBytes, formatList } from "../components/format";
import { Notice } from "../components/Notice";
import { type Model, useModels } from "./useModels";

const named = (models: Model[], bytesOf: (model: Model) => number) =>
  formatList(
    models.map((model) =>
      bytesOf(model) > 0 ? `${model.name} (${formatBytes(bytesOf(model))})` : model.name,
    ),
  );

/** Says, before anything starts, which of these models must be downloaded or will not fit. */
export function DownloadNotice({ refs }: { refs: string[] }) {
  const { models, adapters } = useModels();
  const chosen = [...models, ...adapters].filter(({ ref }) => refs.includes(ref));
  const absent = chosen.filter(({ state }) => state !== "ready");
  const tooLarge = chosen.filter(({ fit }) => fit === "no");
  return (
    <>
      {absent.length > 0 && (
        <Notice tone="accent" icon={Download}>
          Starting first downloads {named(absent, (model) => model.downloadBytes ?? model.sizeBytes)}.
        </Notice>
      )}
      {tooLarge.length > 0 && (
        <Notice tone="warning">
          This machine has too little memory for {named(tooLarge, (model) => model.sizeBytes)}.
        </Notice>
      )}
    </>
  );
}
