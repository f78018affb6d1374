import type { Moderator } from "../../../main/api/contract";
import { Facts } from "../../components/Facts";
import { Fold } from "../../components/Fold";
import { formatCount, formatTime } from "../../components/format";
import { useEngine } from "../../engine/useEngine";
import { modelText } from "../../models/modelText";
import { moderatorSummary } from "../forms/ModeratorFolds";
import { namesIn, PROMPTS, type Prompts, promptsSummary } from "../forms/prompts";
import type { RunSummary } from "../overview";
import { hearingSummary, memoryLabel, samplerSummary } from "../record/debateSettings";

const FORMATS: Record<string, string> = { du: "Du et al.", dylan: "DyLAN", moot: "Moot’s JSON Lines" };

/** All that decided what a run's debaters wrote. */
export function RunProtocol({ run, moderators }: { run: RunSummary; moderators: Moderator[] }) {
  const defaults = useEngine("runs.defaults", {}).data;
  const { spec, createdAt, id } = run;
  if (spec.kind === "illustration" || !defaults) return null;

  if (spec.kind === "imported") {
    return (
      <div className="run-protocol">
        <Facts
          facts={{ Format: FORMATS[spec.format] ?? spec.format, Imported: formatTime(createdAt), Id: id }}
        />
        {spec.preamble && (
          <div className="folds">
            <Fold title="Few-shot preamble" summary="Began every prompt; no moderator reads it">
              <TextBlock text={spec.preamble} />
            </Fold>
          </div>
        )}
      </div>
    );
  }

  const { debaters, sampler, seed, memory, prompts } = spec.protocol;
  const models = debaters.map(({ model }) => modelText(model));
  const stop = spec.live?.method.stop;
  const listener = moderators.find(({ id }) => stop?.rule === "moderator" && stop.moderator === id);
  const settings = listener?.spec.kind === "model" ? listener.spec : null;
  const ending = spec.live?.stopEarly ? "its STOP ends a debate" : "listens to the last round";
  const facts = {
    Debaters:
      new Set(models).size === 1
        ? `${models.length} × ${models[0]}`
        : models.map((model, seat) => `${seat + 1}. ${model}`).join("\n"),
    Sampler: samplerSummary(sampler),
    Replies: `Up to ${formatCount(sampler.maxTokens, "token")} · seed ${seed}`,
    Memory: memoryLabel(memory),
    Hearing: hearingSummary(spec.protocol),
    Personas: debaters.flatMap(({ persona }, seat) => (persona ? `${seat + 1}. ${persona}` : [])).join("\n"),
    Moderator: listener && `${listener.name} · ${ending}`,
    "Its view": settings && moderatorSummary(settings),
    Command: run.command,
    Started: formatTime(createdAt),
    Id: id,
  };
  return (
    <div className="run-protocol">
      <Facts facts={facts} />
      <div className="folds">
        <PromptTexts title="Debaters’ prompts" prompts={prompts} defaults={defaults.debate.prompts} />
        {settings && (
          <PromptTexts
            title="Moderator’s prompts"
            prompts={settings.prompts}
            defaults={defaults.moderator.prompts}
          />
        )}
      </div>
    </div>
  );
}

function PromptTexts({ title, prompts, defaults }: { title: string; prompts: Prompts; defaults: Prompts }) {
  return (
    <Fold title={title} summary={promptsSummary(prompts, defaults)}>
      {namesIn(prompts).map((name) => (
        <div key={name} className="field">
          <span className="field-label">{PROMPTS[name].label}</span>
          <TextBlock text={prompts[name]} />
        </div>
      ))}
    </Fold>
  );
}

const TextBlock = ({ text }: { text?: string }) => <pre className="text-block">{text}</pre>;
