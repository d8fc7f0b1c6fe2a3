import assert from "node:assert/strict";
import { test } from "node:test";
import { fold, spansOf, termsOf, wordsOf } from "../../../src/sagetable/web/rulebook/matching.js";

const marked = (text, query) => spansOf(text, termsOf(query)).map((span) => text.slice(...span));

test("case, accents, widths and the kind of kana make no difference", () => {
  const pairs = [
    ["Peón", "PEON"],
    ["Peo\u0301n", "peón"],
    ["Stoß", "STOSS"],
    ["Würfel", "wurfel"],
    ["Ｔ２３", "t23"],
    ["ﾌﾞﾛｯｸ", "ブロック"],
    ["ぶろっく", "ブロック"],
    ["Water’s", "water's"],
  ];
  for (const [one, other] of pairs) assert.equal(fold(one), fold(other));
});

test("a voiced kana is not its plain one", () => {
  assert.deepEqual(marked("ガード", "カ"), []);
});

test("a query is parted at spaces, punctuation and changes of script", () => {
  assert.deepEqual(termsOf(" (T23)　Water's  throw-off, t23"), ["t23", "water's", "throw-off"]);
  assert.deepEqual(termsOf("200毫米、攻击"), ["200", "毫米", "攻击"]);
  assert.deepEqual(termsOf(".* [ \\"), []);
});

test("words typed in a row can be parted", () => {
  assert.deepEqual(wordsOf("攻撃ブロック"), ["攻撃", "ぶろっく"]);
  assert.deepEqual(wordsOf("移动攻击"), ["移动", "攻击"]);
  assert.deepEqual(wordsOf("200mm T23"), ["200", "mm", "t23"]);
});

test("a match is found as it is written, though folding changes lengths", () => {
  assert.deepEqual(marked("Großer Stoß, peo\u0301n", "stoss peon"), ["Stoß", "peo\u0301n"]);
  assert.deepEqual(marked("𠮷はﾌﾞﾛｯｸを宣言する", "ブロック 宣言"), ["ﾌﾞﾛｯｸ", "宣言"]);
  assert.deepEqual(marked("每轮可以宣告两张牌", "两张"), ["两张"]);
});

test("matches that overlap are joined", () => {
  assert.deepEqual(marked("knockout", "knock ckou no"), ["knockou"]);
});
