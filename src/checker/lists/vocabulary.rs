//! The English and Chinese words that tell what a number or a name stands for.

use super::tokens::{Token, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    From,
    To,
    Via,
    Peg,
    /// Either a peg, as in "tower A", or all the disks, as in "move the tower".
    Tower,
    Disk,
    Disks,
    /// 层 is one disk after an ordinal, and otherwise counts them.
    Layer,
    Step,
    Steps,
    Total,
    /// "Number", which makes a count of "number of disk" and 盘子数.
    Amount,
    Move,
    /// Speaks of the whole task rather than of one move.
    Task,
    /// "The top 2 disks" are not all the disks.
    Part,
    Prompt,
    Time,
    /// 第, before a number.
    Ordinal,
    /// 号 or "th", after a number.
    Suffix,
    /// 个, between a number and what it counts.
    Counter,
    Filler,
}

const SOURCE: &str = "source/src/start/origin/initial/beg/begin/起始/起点/源/初始";
const SPARE: &str =
    "auxiliary/aux/auxillary/spare/helper/temp/tmp/temporary/buffer/intermediate/辅助/中转/过渡";
const TARGET: &str = "destination/dest/dst/target/goal/end/final/目标/目的/终点";
const MIDDLE: &str = "middle/mid/center/centre/中/中间";

/// Well-known ways to name the pegs, from the first to the last. Slashes divide synonyms.
pub const ALPHABETS: &[&[&[&str]]] = &[
    &[&["a"], &["b"], &["c"], &["d"]],
    &[&["x"], &["y"], &["z"]],
    &[&["w"], &["x"], &["y"], &["z"]],
    &[&["left/左", SOURCE], &[MIDDLE, SPARE], &["right/右", TARGET]],
    &[&["l"], &["m/c"], &["r"]],
    &[&["s"], &["a/h/t/i/m"], &["d/e"]],
    &[&["s"], &["a/h"], &["t"]],
    &[&["甲"], &["乙"], &["丙"], &["丁"]],
    &[&["first"], &["second"], &["third"], &["fourth"]],
    &[&["i"], &["ii"], &["iii"], &["iv"]],
];

pub fn is_among(synonyms: &str, name: Word) -> bool {
    let name = name.as_str();
    synonyms.split('/').any(|synonym| synonym == name)
}

/// "Source" can name a peg, or introduce one as "from" does.
pub fn side_named(name: Word) -> Option<Cue> {
    let sides = [(SOURCE, Cue::From), (TARGET, Cue::To), (SPARE, Cue::Via)];
    sides.into_iter().find(|(synonyms, _)| is_among(synonyms, name)).map(|(_, side)| side)
}

/// The meaning of a lower-case word of several letters.
pub fn english(word: Word) -> Token {
    let cue = match word.as_str() {
        "from" | "off" | "frm" | "form" => Cue::From,
        "to" | "onto" | "into" | "on" | "towards" | "toward" => Cue::To,
        "via" | "using" | "through" => Cue::Via,
        "peg" | "rod" | "pole" | "post" | "pillar" | "pin" | "needle" | "column" | "stick"
        | "spindle" | "position" => Cue::Peg,
        "tower" | "stack" | "pile" => Cue::Tower,
        "disk" | "disc" | "ring" | "plate" | "piece" | "block" | "dish" | "size" => Cue::Disk,
        "disks" | "discs" | "rings" | "plates" | "pieces" | "blocks" | "dishes" | "height" => {
            Cue::Disks
        }
        "step" | "turn" => Cue::Step,
        "steps" | "moves" | "movements" | "times" => Cue::Steps,
        "total" => Cue::Total,
        "number" | "num" | "no" | "count" | "id" | "index" => Cue::Amount,
        "move" | "moved" | "moving" | "goes" | "go" | "take" | "put" | "place" | "transfer"
        | "shift" => Cue::Move,
        "hanoi" | "towers" | "all" | "solve" | "solving" | "solved" | "call" | "calling" => {
            Cue::Task
        }
        "top" | "upper" | "remaining" | "other" | "smaller" | "smallest" => Cue::Part,
        "enter" | "input" | "many" => Cue::Prompt,
        "time" | "elapsed" | "ms" | "ns" | "sec" | "seconds" | "milliseconds" | "microseconds"
        | "nanoseconds" => Cue::Time,
        "st" | "nd" | "rd" | "th" => Cue::Suffix,
        "the" | "of" | "is" | "are" | "it" | "and" | "then" => Cue::Filler,
        other => return number_or_name(other, word),
    };
    Token::Cue(cue)
}

fn number_or_name(spelling: &str, word: Word) -> Token {
    const NUMBERS: [&str; 10] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let mut names = ALPHABETS.iter().copied().flatten().copied().flatten();
    match (1..).zip(NUMBERS).find(|&(_, number)| number == spelling) {
        Some((value, _)) => Token::Number(value),
        None if names.any(|synonyms| is_among(synonyms, word)) => Token::Name(word),
        None => Token::Word(word),
    }
}

/// The longest known word at the start of `text`, and its length in bytes.
pub fn chinese(text: &str) -> Option<(Token, usize)> {
    const CHAR_BYTES: usize = 3;
    (1..=3).rev().find_map(|chars| {
        let word = text.get(..chars * CHAR_BYTES)?;
        Some((chinese_word(word)?, word.len()))
    })
}

fn chinese_word(word: &str) -> Option<Token> {
    let name = |spelling| Some(Token::Name(Word::new(spelling)));
    Some(Token::Cue(match word {
        "从" | "從" | "由" | "自" => Cue::From,
        "到" | "至" | "向" | "往" | "放在" | "放入" | "移入" => Cue::To,
        "借助" | "经过" | "通过" | "经由" | "經由" => Cue::Via,
        "柱" | "柱子" | "塔" | "杆" | "桿" | "座" | "针" | "棒" | "桩" => Cue::Peg,
        "盘" | "盤" | "盘子" | "盤子" | "圆盘" | "圓盤" | "盘片" | "碟" | "碟子" | "圆环"
        | "金片" => Cue::Disk,
        "层" | "層" | "阶" => Cue::Layer,
        "步骤" | "步驟" | "序号" => Cue::Step,
        "步" | "次" => Cue::Steps,
        "共" | "一共" | "总" | "總" | "合计" => Cue::Total,
        "数" | "數" | "数量" | "數量" | "数目" | "个数" | "個數" => Cue::Amount,
        "移" | "移动" | "移動" | "搬" | "挪" | "放" | "将" | "將" | "把" => Cue::Move,
        "汉诺塔" | "漢諾塔" | "河内塔" | "河內塔" | "所有" | "全部" => Cue::Task,
        "上面" | "前" | "剩下" | "剩余" | "其余" => Cue::Part,
        "输入" | "輸入" => Cue::Prompt,
        "秒" | "毫秒" | "耗时" | "用时" | "时间" => Cue::Time,
        "第" => Cue::Ordinal,
        "号" | "號" => Cue::Suffix,
        "个" | "個" | "块" | "片" | "根" => Cue::Counter,
        "的" | "上" | "为" | "是" | "边" | "侧" | "编号" | "下一步" | "每一步" | "其中" => {
            Cue::Filler
        }
        "甲" | "乙" | "丙" | "丁" | "左" | "中" | "右" | "中间" | "起始" | "起点" | "源"
        | "初始" | "辅助" | "中转" | "过渡" | "目标" | "目的" | "终点" => {
            return name(word);
        }
        "中間" => return name("中间"),
        "目標" => return name("目标"),
        "輔助" => return name("辅助"),
        _ => return None,
    }))
}

/// A number such as 一百二十七 at the start of `text`, and its length in bytes.
pub fn chinese_number(text: &str) -> Option<(u64, usize)> {
    let (mut total, mut digit, mut bytes) = (0_u64, 0, 0);
    for c in text.chars() {
        let place = |among: &str| among.chars().position(|known| known == c);
        if let Some(value) = place("零一二三四五六七八九").or(place("〇壹两")) {
            digit = value as u64;
        } else if let Some(power) = place("十百千") {
            total = total.saturating_add(digit.max(1) * 10_u64.pow(power as u32 + 1));
            digit = 0;
        } else {
            break;
        }
        bytes += c.len_utf8();
    }
    (bytes > 0).then_some((total.saturating_add(digit), bytes))
}
