export type HelpTopic =
  | 'menu'
  | 'settings'
  | 'baseball'
  | 'chances'
  | 'notes'
  | 'versus'
  | 'bridge'
  | 'result'
  | 'analysis'
  | 'history';

type Key = readonly [key: string, meaning: string];

/** `keys` work in both front ends, and `screenKeys` only in full screen. */
type Page = { rules: readonly string[]; keys: readonly Key[]; screenKeys: readonly Key[] };

type Help = {
  title: string;
  pages: Record<HelpTopic, Page>;
  everywhere: readonly Key[];
  everywhereInPlain: readonly Key[];
};

const en: Help = {
  title: 'Help',
  everywhere: [
    ['Esc', 'one step back'],
    ['Ctrl+C', 'quit; the game is kept'],
  ],
  everywhereInPlain: [['back', 'one step back']],
  pages: {
    menu: {
      rules: [
        'Number baseball: find secret digits from strikes and balls.',
        'Bridge crossing: find the panes that hold, and remember them.',
        'Every move is saved as you play. Leave at any time, and continue from this menu.',
      ],
      keys: [['1, b, …', 'the key beside a choice takes it']],
      screenKeys: [
        ['↑↓ j k', 'move'],
        ['Enter', 'take the highlighted choice'],
      ],
    },
    settings: {
      rules: [
        'Answer count and footprints do some of the thinking for you. A game opened with one of them on counts as assisted: it has its own statistics, and no place on a leaderboard.',
      ],
      keys: [['l a c f', 'change that setting']],
      screenKeys: [['Enter', 'change the highlighted one']],
    },
    baseball: {
      rules: [
        'The secret is 3, 4 or 5 different digits from 1 to 9. Find it in as few guesses as you can.',
        'A strike (S) is a right digit in its place. A ball (B) is a right digit in another place. Out (O) is neither.',
        'If the secret is 427, the guess 472 gets 1S 2B.',
      ],
      keys: [
        ['1-9 Enter', 'guess'],
        ['c', 'spend points on a chance'],
        ['g', 'give up'],
      ],
      screenKeys: [
        ['Tab', 'notes'],
        ['↑', 'scroll back'],
        ['↓', 'these actions as a list'],
      ],
    },
    chances: {
      rules: [
        'A game starts with 1 point, or 3 points at 5 digits. A chance is no attempt, and backing out is free.',
        'Reveal (2) shows the digit at a position. Up & Down (1) says whether that digit is higher than your number (UP), lower (DOWN) or equal (SAME). Sum (1) adds up all the digits.',
      ],
      keys: [
        ['1 2 3', 'take that chance'],
        ['0', 'back to the board'],
      ],
      screenKeys: [],
    },
    notes: {
      rules: [
        'A row for each position and a column for each digit, to mark as on paper: × for ruled out, ● for sure. Notes are saved with the game.',
      ],
      keys: [],
      screenKeys: [
        ['←↑↓→', 'move'],
        ['Enter', 'mark the cell; Space does too'],
        ['1-9', 'rule that digit out everywhere'],
        ['Tab', 'back to guessing'],
      ],
    },
    versus: {
      rules: [
        "You guess the computer's secret, and it guesses yours from the replies alone. You both get the same number of turns, so a draw is possible. There are no chances.",
        'A strike (S) is a right digit in its place. A ball (B) is a right digit in another place.',
      ],
      keys: [
        ['1-9 Enter', 'guess'],
        ['g', 'give up'],
      ],
      screenKeys: [['Tab', 'notes']],
    },
    bridge: {
      rules: [
        'At each step one of two panes holds. After a fall you start again on the same bridge, so remember the way. Cross in as few attempts as you can.',
        'On the map, O is a pane that held and X one that broke.',
      ],
      keys: [
        ['u, d', 'upper or lower pane'],
        ['r, q', 'after a fall: retry or end'],
        ['w', 'with footprints on: walk them'],
      ],
      screenKeys: [['↑ ↓ →', 'the same as u, d and w']],
    },
    result: {
      rules: [
        'Par is what faultless play needs on average.',
        'A shared result gives nothing away. Its code gives a friend the same puzzle.',
      ],
      keys: [],
      screenKeys: [
        ['Enter', 'play again'],
        ['a', 'analysis'],
        ['s', 'share'],
      ],
    },
    analysis: {
      rules: [
        'Each bar shows the possible answers before (░) and after (█) a move, on a logarithmic scale.',
        'Skill judges a guess before its reply came: 100 is as good as the best we found. Luck judges the reply: 50 is ordinary. A ~ marks an estimate.',
        'On the bridge, a fall at a new step is unlucky. A fall at a step already seen is a slip.',
      ],
      keys: [],
      screenKeys: [
        ['↑↓', 'scroll'],
        ['s', 'share'],
      ],
    },
    history: {
      rules: [
        'Unfinished games come first, then finished ones from the newest.',
        'Statistics leave practice games out, and keep assisted and versus games apart. Par is what faultless play needs on average.',
      ],
      keys: [],
      screenKeys: [
        ['Enter', 'analyse or continue a game'],
        ['Tab ← →', 'games or statistics'],
        ['PgUp PgDn', 'a page at a time'],
        ['Home End', 'newest or oldest'],
      ],
    },
  },
};

const ko: Help = {
  title: '도움말',
  everywhere: [
    ['Esc', '한 단계 뒤로'],
    ['Ctrl+C', '종료 (게임은 저장됨)'],
  ],
  everywhereInPlain: [['back', '한 단계 뒤로']],
  pages: {
    menu: {
      rules: [
        '숫자 야구: 스트라이크와 볼을 단서로 숨은 숫자를 맞힙니다.',
        '다리 건너기: 버티는 발판을 찾아 기억하며 건넙니다.',
        '한 수마다 저장되니 언제든 나갔다가 이 메뉴에서 이어 하세요.',
      ],
      keys: [['1, b, …', '항목 옆의 키로 바로 선택']],
      screenKeys: [
        ['↑↓ j k', '이동'],
        ['Enter', '강조된 항목 선택'],
      ],
    },
    settings: {
      rules: [
        '남은 후보 수와 발자국은 생각을 대신해 주는 기능입니다. 켠 채로 연 게임은 도움 받은 게임이 되어 통계를 따로 내고, 순위표에 오르지 않습니다.',
      ],
      keys: [['l a c f', '해당 설정 변경']],
      screenKeys: [['Enter', '강조된 설정 변경']],
    },
    baseball: {
      rules: [
        '숨은 숫자는 1~9 중 서로 다른 3, 4, 5개입니다. 되도록 적은 시도로 맞히세요.',
        '숫자와 자리가 맞으면 스트라이크(S), 숫자만 맞으면 볼(B), 하나도 없으면 아웃(O)입니다.',
        '숨은 숫자가 427일 때 472를 부르면 1S 2B입니다.',
      ],
      keys: [
        ['1-9 Enter', '숫자 입력'],
        ['c', '점수로 찬스 쓰기'],
        ['g', '포기'],
      ],
      screenKeys: [
        ['Tab', '메모'],
        ['↑', '지난 시도 보기'],
        ['↓', '이 기능들을 목록으로'],
      ],
    },
    chances: {
      rules: [
        '찬스 점수는 게임마다 1점, 5자리에서는 3점입니다. 찬스는 시도로 세지 않고, 도중에 취소하면 점수를 쓰지 않습니다.',
        '숫자 공개(2점)는 한 자리의 숫자를 알려 줍니다. 업 & 다운(1점)은 그 자리 숫자가 고른 수보다 크면 UP, 작으면 DOWN, 같으면 SAME입니다. 합계(1점)는 모든 숫자를 더해 줍니다.',
      ],
      keys: [
        ['1 2 3', '해당 찬스 쓰기'],
        ['0', '게임으로 돌아가기'],
      ],
      screenKeys: [],
    },
    notes: {
      rules: [
        '가로줄은 자리, 세로줄은 숫자입니다. 종이에 적듯 아닌 칸에는 ×, 확실한 칸에는 ● 표시를 하세요. 메모는 게임과 함께 저장됩니다.',
      ],
      keys: [],
      screenKeys: [
        ['←↑↓→', '이동'],
        ['Enter', '칸에 표시 (Space도 됨)'],
        ['1-9', '그 숫자를 모두 제외'],
        ['Tab', '숫자 입력으로'],
      ],
    },
    versus: {
      rules: [
        '서로의 숫자를 번갈아 맞힙니다. 컴퓨터는 판정만 보고 추리합니다. 기회가 똑같이 주어지므로 비길 수도 있고, 찬스는 없습니다.',
        '숫자와 자리가 맞으면 스트라이크(S), 숫자만 맞으면 볼(B)입니다.',
      ],
      keys: [
        ['1-9 Enter', '숫자 입력'],
        ['g', '포기'],
      ],
      screenKeys: [['Tab', '메모']],
    },
    bridge: {
      rules: [
        '칸마다 위아래 중 한쪽 발판만 버팁니다. 떨어지면 같은 다리를 처음부터 건너니 길을 기억하세요. 시도가 적을수록 좋습니다.',
        '지도의 O는 버틴 발판, X는 깨진 발판입니다.',
      ],
      keys: [
        ['u, d', '위 또는 아래 발판'],
        ['r, q', '떨어진 뒤: 다시 또는 끝'],
        ['w', '발자국을 켰을 때 따라 걷기'],
      ],
      screenKeys: [['↑ ↓ →', 'u, d, w와 같음']],
    },
    result: {
      rules: [
        '기준은 실수 없이 했을 때의 평균 시도 횟수입니다.',
        '공유하는 결과에는 답이 드러나지 않습니다. 친구는 코드로 같은 문제를 풀 수 있습니다.',
      ],
      keys: [],
      screenKeys: [
        ['Enter', '한 판 더'],
        ['a', '분석'],
        ['s', '공유'],
      ],
    },
    analysis: {
      rules: [
        '막대는 그 수를 두기 전(░)과 후(█)의 후보 수를 로그 눈금으로 그린 것입니다.',
        '실력은 판정과 상관없이 수 자체를 평가하며, 100이면 찾아낸 최선의 수와 같습니다. 운은 판정을 평가하며, 50이 보통입니다. ~ 표시는 추정치입니다.',
        '다리에서는 처음 보는 칸에서 떨어지면 불운, 이미 본 칸에서 떨어지면 실수입니다.',
      ],
      keys: [],
      screenKeys: [
        ['↑↓', '스크롤'],
        ['s', '공유'],
      ],
    },
    history: {
      rules: [
        '진행 중인 게임이 먼저, 끝난 게임은 최근 것부터 나옵니다.',
        '통계에서 연습 게임은 빼고, 도움 받은 게임과 대결은 따로 셉니다. 기준은 실수 없이 했을 때의 평균 시도 횟수입니다.',
      ],
      keys: [],
      screenKeys: [
        ['Enter', '분석 보기 또는 이어하기'],
        ['Tab ← →', '기록과 통계 전환'],
        ['PgUp PgDn', '한 쪽씩 넘기기'],
        ['Home End', '처음 또는 끝으로'],
      ],
    },
  },
};

export const help = { en, ko };
