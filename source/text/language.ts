export const languages = ['ko', 'en'] as const;
export type Language = (typeof languages)[number];

/** Chooses Korean for a `ko*` locale, otherwise English. The first variable that is set decides, as in POSIX. */
export function localeLanguage(env: Readonly<Record<string, string | undefined>>): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || '';
  return /^ko(?![a-z])/i.test(locale) ? 'ko' : 'en';
}
