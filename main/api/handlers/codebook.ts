import { z } from "zod";
import { UserError } from "../../debate/UserError";
import { CodeFields, codeNamed, newCodeId } from "../../labels/codebook";
import { Author, timeAfter } from "../../labels/entry";
import { listCodeEdits, putCodeEdit, readCodebook } from "../../study/codebook";
import { procedure } from "../procedure";

export const codebook = {
  "codebook.list": procedure(z.object({}), ({ study }) => readCodebook(study)),

  /** Adds a version of `code`, or without one a new code. Returns its id. */
  "codebook.save": procedure(
    CodeFields.extend({ code: z.string().optional(), author: Author }),
    (engine, input) => {
      const { study } = engine;
      return study.writeWhenFree(() => {
        const codes = readCodebook(study);
        const others = codes.filter(({ code }) => code !== input.code);
        if (input.code !== undefined && others.length === codes.length)
          throw new UserError(`The codebook has no code "${input.code}".`);
        const namesake = codeNamed(others, input.name);
        if (namesake) throw new UserError(`The codebook already has a label named "${namesake.name}".`);
        const holder = others.find(({ key }) => key !== null && key === input.key);
        if (holder) throw new UserError(`The key ${holder.key} belongs to "${holder.name}".`);
        const code = input.code ?? newCodeId(codes, input.name);
        putCodeEdit(study, { ...input, code, at: timeAfter(listCodeEdits(study), engine.now()) });
        return code;
      });
    },
  ),
};
