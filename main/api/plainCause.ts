import type { z } from "zod";

/** Words for the mistakes that people make in fields and options, where a schema has none of its own. */
export const plainCause: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "invalid_type" && issue.expected === "number") return "Enter a number.";
  if (issue.code === "invalid_type" && issue.expected === "int") return "Enter a whole number.";
  if (issue.code === "too_small" && issue.origin === "number")
    return `${issue.inclusive ? "At least" : "More than"} ${issue.minimum}.`;
  if (issue.code === "too_big" && (issue.origin === "number" || issue.origin === "int"))
    return `${issue.inclusive ? "At most" : "Less than"} ${issue.maximum}.`;
  if (issue.code === "too_big" && issue.origin === "string") return `At most ${issue.maximum} characters.`;
};
