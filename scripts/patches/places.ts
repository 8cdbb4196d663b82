// Has Yoga work out the place of every node in a tree. Its nodes are only borrowed for that, as they are
// slow to make, and would be the largest part of what a host keeps for each player.
import Yoga, { type Node as YogaNode } from 'yoga-layout';
import applyStyles from '../../node_modules/ink/build/styles.js';
import { contentOf, type InkNode } from './dom.js';
import { type Measured, wrap } from './text.js';

/** What Yoga was told when it offered a text some width. `width` is absent if Yoga had fixed it. */
type Answer = { readonly offered: number; readonly width: number | undefined; readonly height: number };

/** Counted from the corner of the parent's. */
export type Place = {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly answers: readonly Answer[];
  readonly children: readonly Place[];
};

const none: readonly never[] = [];
export const nowhere: Place = { left: 0, top: 0, width: 0, height: 0, answers: none, children: none };

function sizeWithin(text: InkNode, width: number): Measured {
  const content = contentOf(text);
  // Yoga offers less than a column when it is only asking whether the text could shrink.
  const isWhole = content.width <= width || (content.width >= 1 && width > 0 && width < 1);
  return isWhole ? content : wrap(content.text, width, text.style.wrap);
}

/** Whether this node's text would have given the answers from which Yoga worked out the place. */
export function fits(node: InkNode, { answers }: Place): boolean {
  for (const { offered, width, height } of answers) {
    const size = sizeWithin(node, offered);
    if (size.height !== height || size.width !== (width ?? size.width)) return false;
  }
  return true;
}

/** A Yoga node, and the node that it stands for at the moment. */
type Loan = { readonly yoga: YogaNode; node?: InkNode; answers: readonly Answer[]; children: Loan[] };
const spareBoxes: Loan[] = [];
const spareTexts: Loan[] = [];
const sparesFor = ({ nodeName }: InkNode): Loan[] => (nodeName === 'ink-text' ? spareTexts : spareBoxes);

function createLoan({ nodeName }: InkNode): Loan {
  const loan: Loan = { yoga: Yoga.Node.create(), node: undefined, answers: none, children: [] };
  if (nodeName !== 'ink-text') return loan;
  loan.yoga.setFlexShrink(1);
  loan.yoga.setMeasureFunc((offered, mode) => {
    const size = sizeWithin(loan.node as InkNode, offered);
    const width = mode === Yoga.MEASURE_MODE_EXACTLY ? undefined : size.width;
    if (!loan.answers.some((earlier) => Object.is(earlier.offered, offered) && earlier.width === width)) {
      loan.answers = loan.answers.concat({ offered, width, height: size.height });
    }
    return size;
  });
  return loan;
}

function borrow(node: InkNode): Loan {
  const loan = sparesFor(node).pop() ?? createLoan(node);
  const { yoga } = loan;
  loan.node = node;
  if (node.nodeName === 'ink-text') {
    yoga.setDisplay(node.isHidden ? Yoga.DISPLAY_NONE : Yoga.DISPLAY_FLEX);
    yoga.markDirty();
    return loan;
  }
  yoga.reset();
  // Where the defaults of a `Box` differ from Yoga's.
  yoga.setFlexDirection(Yoga.FLEX_DIRECTION_ROW);
  yoga.setFlexShrink(1);
  applyStyles(yoga, node.style);
  if (!node.isHidden) loan.children = node.childNodes.map(borrow);
  for (const [index, child] of loan.children.entries()) yoga.insertChild(child.yoga, index);
  return loan;
}

/** Gives the places that Yoga has worked out. */
function giveBack(loan: Loan): Place {
  const { yoga, answers } = loan;
  const node = loan.node as InkNode;
  // Whole numbers all, which `| 0` lets V8 store as such.
  const place = {
    left: yoga.getComputedLeft() | 0,
    top: yoga.getComputedTop() | 0,
    width: yoga.getComputedWidth() | 0,
    height: yoga.getComputedHeight() | 0,
    answers,
    children: loan.children.length > 0 ? loan.children.map(giveBack) : none,
  };
  for (const child of loan.children) yoga.removeChild(child.yoga);
  sparesFor(node).push(Object.assign(loan, { node: undefined, answers: none, children: none }));
  return place;
}

export function placesFor(root: InkNode): Place {
  const loan = borrow(root);
  loan.yoga.calculateLayout(undefined, undefined, Yoga.DIRECTION_LTR);
  return giveBack(loan);
}
