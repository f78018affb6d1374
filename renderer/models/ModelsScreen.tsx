import { useIsMutating } from "@tanstack/react-query";
import { FolderOpen, Link, Server } from "lucide-react";
import { runCommand } from "../commands/useCommand";
import { Button } from "../components/Button";
import { Notice } from "../components/Notice";
import { Screen } from "../components/Screen";
import { Section } from "../components/Section";
import { useEngine } from "../engine/useEngine";
import { EndpointDialog } from "./EndpointDialog";
import { EndpointRow } from "./EndpointRow";
import { Machine } from "./Machine";
import { ModelRow } from "./ModelRow";
import { closeModelDialog, showModelDialog, useModelDialog } from "./modelDialog";
import { ReadyNotice } from "./ReadyNotice";
import { RemoveModelDialog } from "./RemoveModelDialog";
import { UriDialog } from "./UriDialog";
import { ADDING_MODELS } from "./useAddModels";
import type { Model } from "./useModels";
import "./models.css";

const isOwn = ({ state, ref }: Model) => state === "ready" || /^(hf|sha256):/.test(ref);

export function ModelsScreen() {
  const { data: library, error } = useEngine("models.list", {});
  const adding = useIsMutating(ADDING_MODELS) > 0;
  const dialog = useModelDialog();
  if (error && !library) throw error;

  const endpoints = library?.filter(({ endpoint }) => endpoint) ?? [];
  const own = library?.filter((model) => isOwn(model) && !model.endpoint) ?? [];
  const catalogue = library?.filter((model) => !isOwn(model)) ?? [];
  const rows = (models: Model[]) => (
    <ul className="card rows">
      {models.map((model) => {
        const remove = () => showModelDialog({ kind: "remove", model });
        // An endpoint's key is all of it, so that an edit clears what its last check said.
        return model.endpoint ? (
          <EndpointRow key={JSON.stringify(model.endpoint)} endpoint={model.endpoint} onRemove={remove} />
        ) : (
          <ModelRow key={model.ref} model={model} onRemove={remove} />
        );
      })}
    </ul>
  );
  const actions = (
    <>
      <Button icon={Server} onPress={() => runCommand("addEndpoint")}>
        Add an endpoint
      </Button>
      <Button icon={Link} onPress={() => runCommand("addModelUri")}>
        Add from Hugging Face
      </Button>
      <Button icon={FolderOpen} onPress={() => runCommand("addModelFile")}>
        Add from disk
      </Button>
    </>
  );

  return (
    <Screen title="Models" actions={actions}>
      <div className="models">
        <Section title="This machine">
          <Machine />
        </Section>
        {adding && <Notice>Checking the file. A large model takes a while.</Notice>}
        <ReadyNotice own={own} />
        {library && (
          <Section title="Your models" count={own.length}>
            {own.length > 0 ? (
              rows(own)
            ) : (
              <p className="section-empty">
                No model is on this machine yet. Download one below, or drop a GGUF file on the window.
              </p>
            )}
          </Section>
        )}
        {endpoints.length > 0 && (
          <Section title="Endpoints" count={endpoints.length}>
            {rows(endpoints)}
          </Section>
        )}
        {catalogue.length > 0 && (
          <Section title="Catalogue" count={catalogue.length}>
            {rows(catalogue)}
          </Section>
        )}
      </div>
      {dialog?.kind === "endpoint" && <EndpointDialog endpoint={dialog.edited} onClose={closeModelDialog} />}
      {dialog?.kind === "uri" && <UriDialog onClose={closeModelDialog} />}
      {dialog?.kind === "remove" && <RemoveModelDialog model={dialog.model} onClose={closeModelDialog} />}
    </Screen>
  );
}
