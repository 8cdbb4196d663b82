// Korean particles take one of two forms, by whether the word before them ends in a consonant.

/** 영, 일, 삼, 육, 칠 and 팔 end in a consonant, as do 십, 백 and 천, the readings of a final 0. */
const endsInConsonant = /[013678]$/;

const particle =
  (afterConsonant: string, afterVowel: string) =>
  (digits: string | number): string =>
    `${digits}${endsInConsonant.test(String(digits)) ? afterConsonant : afterVowel}`;

export const topic = particle('은', '는');
export const subject = particle('이', '가');
export const object = particle('을', '를');
export const along = particle('과', '와');

/** 일, 칠 and 팔 end in ㄹ, which takes 로 as a vowel does. */
export const toward = (digits: string | number): string =>
  `${digits}${/[036]$/.test(String(digits)) ? '으로' : '로'}`;

// A verb's endings depend in the same way on its stem, such as 없, 아니 or 뿐이. None of ours ends in ㄹ.

const firstSyllable = 0xac00;
const finalConsonants = 28;
const finalB = 17;

const lastSyllable = (stem: string): number => stem.charCodeAt(stem.length - 1);
const endsInVowel = (stem: string): boolean => (lastSyllable(stem) - firstSyllable) % finalConsonants === 0;

/** 없습니다, 아닙니다. */
export const polite = (stem: string): string =>
  endsInVowel(stem)
    ? `${stem.slice(0, -1)}${String.fromCharCode(lastSyllable(stem) + finalB)}니다`
    : `${stem}습니다`;

/** 없으니, 뿐이니. 아니 takes 므로, since 아니니 is hard to say. */
export const since = (stem: string): string =>
  stem + (stem.endsWith('아니') ? '므로' : endsInVowel(stem) ? '니' : '으니');

/** 없어야, 자리여야. */
export const must = (stem: string): string => `${stem}어야`.replace('자리이어야', '자리여야');
