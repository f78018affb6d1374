import { useMutation } from "@tanstack/react-query";
import type { Input, Output } from "../../main/api/contract";
import { useShell } from "../app/useShell";
import { call } from "../engine/call";
import { pickSaveFile } from "../engine/files";
import { toastSaved } from "./toastSaved";

export type ExportKind = Output<"export.kinds">[number];
export type Format = ExportKind["formats"][number];
export type ExportRequest = Omit<Input<"export.file">, "file">;

/** Asks where to write, then writes. Resolves to false if the user cancelled. */
export function useExport() {
  const study = useShell((shell) => shell?.study?.name);
  return useMutation({
    async mutationFn({ format: { name, extension }, ...request }: ExportRequest & { format: Format }) {
      const file = await pickSaveFile({
        title: `Export ${request.what}`,
        name: `${study}-${request.what}.${extension}`,
        filters: [{ name, extensions: [extension] }],
      });
      if (!file) return false;
      toastSaved((await call("export.file", { ...request, file: file.handle })).message, file);
      return true;
    },
  });
}
