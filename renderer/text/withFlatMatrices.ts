const MATRIX = /(?<=\\begin\{[a-zA-Z]?matrix\}).*?(?=\\end\{[a-zA-Z]?matrix\})/gs;

/** For where there is room for one line: (1, 2; 3, 4). With mere spaces, a negative entry would read as a subtraction. */
export const withFlatMatrices = (tex: string) =>
  tex.replace(MATRIX, (body) =>
    body
      .split(/\\\\(?:\[\w+\])?/)
      .filter((row) => row.trim())
      .map((row) => row.replace(/(?<!\\)&/g, ","))
      .join(";\\ "),
  );
