const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Writes JSON in ASCII, with `\u` escapes. All JSON output uses this, because a shell may decode what is
 * redirected to a file in its own code page, as Windows PowerShell 5.1 does, which garbles UTF-8.
 */
export const asciiJson = (value: object): string => JSON.stringify(value).replace(/[^ -~]/g, escapeUnit);
