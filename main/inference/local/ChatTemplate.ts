import { Template } from "@huggingface/jinja";
import type { Message } from "../../debate/call";
import { closeThinking } from "../thinking";

// Some templates print today's date. This one is Llama 3's own default.
const FIXED_DATE: Record<string, string> = {
  Y: "2024",
  m: "07",
  d: "26",
  b: "Jul",
  B: "July",
  H: "00",
  M: "00",
};
const fixedDate = (format: string) => format.replace(/%(\w)/g, (code, key) => FIXED_DATE[key] ?? code);

/** A model's own Jinja template, rendered the same way on any day. */
export class ChatTemplate {
  readonly #template: Template;
  readonly #hasSystemRole: boolean;

  constructor(
    source: string,
    private readonly tokens: { bos_token: string; eos_token: string },
  ) {
    // The interpreter's built-in cannot be overridden, so the template is pointed at another name.
    this.#template = new Template(source.replaceAll("strftime_now", "fixed_date"));
    this.#hasSystemRole = this.#keepsSystemMessage();
    // A template that cannot render is refused now, and not once for every turn of a run.
    this.render([{ role: "user", content: "a question" }], false);
  }

  /** With `direct`, the model's next token begins its answer: it gets no chance to think. */
  render(messages: readonly Message[], direct: boolean): string {
    const prompt = this.#render(this.#hasSystemRole ? messages : withoutSystemRole(messages), direct);
    return direct ? closeThinking(prompt) : prompt;
  }

  #render(messages: readonly Message[], direct: boolean): string {
    return this.#template.render({
      messages,
      add_generation_prompt: true,
      fixed_date: fixedDate,
      ...this.tokens,
      ...(direct && { enable_thinking: false, thinking: false }),
    });
  }

  #keepsSystemMessage(): boolean {
    const probe: Message[] = [
      { role: "system", content: "a system message" },
      { role: "user", content: "a question" },
    ];
    try {
      return this.#render(probe, false).includes("a system message");
    } catch {
      return false;
    }
  }
}

function withoutSystemRole(messages: readonly Message[]): Message[] {
  const merged: Message[] = [];
  for (const { role, content } of messages) {
    const last = merged.at(-1);
    if (last?.role === "user" && role !== "assistant") last.content += `\n\n${content}`;
    else merged.push({ role: role === "system" ? "user" : role, content });
  }
  return merged;
}
