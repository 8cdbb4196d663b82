import fc from 'fast-check';

/** Names that must be kept exactly as they are typed. */
export const realNames = [
  ...['김민아', 'ㅋㅋㅋ', 'ㅠㅠ', 'ᄒᆞᆫ글', '山田　太郎', '葛\u{e0100}城', 'ﾀﾛｳ', 'Ｍｉｎａ', '王小明'],
  ...['प्रिया', 'श्रीकृष्ण', 'สมศักดิ์', 'น้ำ', 'தமிழ்', 'ශ්\u200dරී', 'র\u200d্যাম', 'ကျော်', 'ដារ៉ា'],
  ...['علی\u200cرضا', 'مُحَمَّد', 'שרה', 'Ελένη', 'Даша', 'Nguyễn Thị', 'Ọláyẹmí', "O'Brien", 'x²'],
  ...['🦊', '❤\ufe0f', '👩🏽\u200d💻', '🇰🇷', '1\ufe0f\u20e3', '⚽', '★', 'a@b.kr', '"q", r;', '<b>'],
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
];

/** Real names, alone or joined, and pupils' numbers that differ in one digit anywhere. */
export const anyName: fc.Arbitrary<string> = fc.oneof(
  fc.array(fc.constantFrom(...realNames), { minLength: 1, maxLength: 5 }).map((parts) => parts.join(' ')),
  fc
    .tuple(fc.constantFrom('student', '학생', 'छात्र'), fc.nat(20), fc.nat(9))
    .map(([word, place, digit]) => word + [...'202601010000000000000'].with(place, `${digit}`).join('')),
  fc
    .tuple(fc.constantFrom('=', '+', '-', '@', '＝', "'="), fc.nat(3))
    .map(([sign, number]) => `${sign}${number}+1`),
);
