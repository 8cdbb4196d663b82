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
