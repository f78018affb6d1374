import { contentId } from "../debate/contentId";
import { UserError } from "../debate/UserError";
import { Method, moderatorsOf } from "../moderation/method";
import { Moderator, type ModeratorSpec, moderatorId } from "../moderation/moderator";
import { isBuiltIn } from "../moderation/namedMethods";
import { FIRST_DEBATER } from "../moderation/prefix";
import { parseStored } from "./parseStored";
import type { Study } from "./Study";

export function listModerators(study: Study): Moderator[] {
  return study
    .column<string>("select data from moderator order by rowid")
    .map((data) => parseStored("a moderator", Moderator, data));
}

/** Returns the moderator's id. The same settings are the same moderator, under the name that it had first. */
export function putModerator(study: Study, name: string, spec: ModeratorSpec): string {
  const id = moderatorId(spec);
  study.run("insert or ignore into moderator values (?, ?)", id, JSON.stringify({ id, name, spec }));
  return id;
}

/** The methods that were added to the study. The rule-based ones are always there, and are not stored. */
export function listMethods(study: Study): Method[] {
  return study
    .column<string>("select data from method order by rowid")
    .map((data) => parseStored("a method", Method, data));
}

/** Refuses to give an existing name a new meaning, which would silently change every table that shows it. */
export function putMethod(study: Study, method: Method): void {
  if (isBuiltIn(method.name))
    throw new UserError(`"${method.name}" is a built-in method. Choose another name.`);
  const moderators = [FIRST_DEBATER, ...listModerators(study).map(({ id }) => id)];
  if (moderatorsOf(method).some((id) => !moderators.includes(id))) {
    throw new UserError(`"${method.name}" needs a moderator that this study does not have.`);
  }
  if (isNameTaken(study, method)) {
    throw new UserError(
      `The study already has a method named "${method.name}", with another model or other settings. ` +
        "Give this one a name of its own (--name).",
    );
  }
  study.run("insert or ignore into method values (?, ?)", method.name, JSON.stringify(method));
}

export function isNameTaken(study: Study, method: Method): boolean {
  return listMethods(study).some(
    (known) => known.name === method.name && contentId(known) !== contentId(method),
  );
}

/** A name that means something else in this study keeps its meaning, and the newcomer gets a suffix. */
export const underFreeName = (study: Study, method: Method): Method =>
  isNameTaken(study, method)
    ? { ...method, name: `${method.name.slice(0, 70)} (${contentId(method).slice(0, 6)})` }
    : method;

/** Its model calls stay, so adding it again costs nothing. */
export function removeMethod(study: Study, name: string): void {
  if (study.run("delete from method where name = ?", name).changes === 0) {
    throw new UserError(`The study has no added method named "${name}".`);
  }
}
