import { lazy, Suspense, useEffect } from "react";
import { navigate, showScreen, useHistory } from "../app/navigation";
import { commandList } from "../commands/commands";
import { useCommand, useCommandList } from "../commands/useCommand";
import { pickFiles } from "../engine/files";
import { beginExport } from "../exports/exporting";
import { showDialog, useLabelDialog } from "./labelDialog";
import { useSitting } from "./sitting";
import { useLabelling } from "./useLabelling";
import { useCodebook } from "./useLabelNames";

const LabelDialogs = lazy(async () => ({ default: (await import("./LabelDialogs")).LabelDialogs }));

async function importLabels(): Promise<void> {
  const filters = [
    { name: "Labels or a study", extensions: ["jsonl", "ndjson", "csv", "tsv", "gz", "moot"] },
  ];
  const files = await pickFiles({ title: "Import a colleague’s labels", filters, multiple: true });
  if (files.length > 0) showDialog({ kind: "import", files });
}

function togglePanel(): void {
  const besideDebate = ["debate", "cases"].includes(useHistory.getState().current.screen);
  useLabelling.setState(({ open }) => ({ open: !(open && besideDebate) }));
  if (!besideDebate) showScreen("cases");
}

function toggleBlind(): void {
  useLabelling.setState(({ blind }) => (blind ? { blind: false } : { blind: true, open: true }));
  if (!useLabelling.getState().blind) return;
  const { current } = useHistory.getState();
  if (current.screen === "debate") navigate({ screen: "cases", debate: current.debate });
  else showScreen("cases");
}

/** Labelling's commands and dialogs. Mounted for as long as one study is open. */
export function Labelling() {
  const { open, blind } = useLabelling();
  useCommand("labelPanel", togglePanel);
  useCommand("blind", toggleBlind);
  useCommand("queues", () => showDialog({ kind: "queues" }));
  useCommand("codebook", () => showDialog({ kind: "codebook" }));
  useCommand("agreement", !blind && (() => showDialog({ kind: "agreement" })));
  useCommand("importLabels", importLabels);
  useCommand("exportLabels", !blind && (() => beginExport({ what: "labels" })));

  const codebook = useCodebook();
  useEffect(() => {
    const labels = (codebook ?? [])
      .filter(({ retired }) => !retired)
      .map(
        ({ code, name, key }) =>
          ({ id: `code:${code}`, title: `Label: ${name}`, menu: "Labels", keys: key ?? undefined }) as const,
      );
    useCommandList.setState([...commandList, ...labels], true);
  }, [codebook]);

  // A key that is still waiting must not act on whatever is opened much later.
  const screen = useHistory(({ current }) => current.screen);
  // biome-ignore lint/correctness/useExhaustiveDependencies: they are the occasions, not the inputs.
  useEffect(() => useSitting.setState({ pending: [] }), [open, screen]);
  useEffect(() => () => useSitting.setState(useSitting.getInitialState()), []);

  const dialog = useLabelDialog();
  return <Suspense>{dialog && <LabelDialogs dialog={dialog} />}</Suspense>;
}
