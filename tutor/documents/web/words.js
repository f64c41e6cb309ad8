// Sentences from Python's templates.

/** @param {string} template @param {(string | number)[]} values */
export const filled = (template, ...values) => template.replace(/\{(\d)\}/g, (_, at) => String(values[at]));

/** @param {(string | number)[]} words */
export const listed = (words, conjunction = "and") =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}` : words.join("");
