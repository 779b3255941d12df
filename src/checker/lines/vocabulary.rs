//! The words that refine a reading. A list in which none of them occurs is still read.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::symbol::{Symbol, hash_on};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    From,
    To,
    On,
    Via,
    Source,
    Spare,
    Target,
    Peg,
    /// Either a peg, as in "tower A", or all the disks, as in "move the tower".
    Tower,
    Disk,
    Disks,
    Step,
    Moves,
    Total,
    /// "Number", which makes a count of "number of disk" and 盘子数.
    Amount,
    Move,
    /// Speaks of the whole task rather than of one move.
    Task,
    /// "The top 2 disks" are not all the disks.
    Part,
    Least,
    Prompt,
    /// Counts something that is neither disks nor moves.
    Other,
    /// 第, before a number.
    Ordinal,
    /// 个, between a number and what it counts.
    Counter,
    Filler,
    /// What a program prints for a missing value.
    Null,
    Crash,
    /// A crash after the moves have begun, but before them perhaps only a mistyped input.
    Trouble,
    Without,
    Exit,
}

const SOURCE: &str = "source src start starting origin initial beg begin origen origem origine inicio inicial quelle départ depart 起始 起点 源 初始";
const SPARE: &str = "auxiliary aux auxillary auxilary auxiliar auxiliaire spare helper help temp tmp temporary buffer intermediate inter extra hilf ablage 辅助 輔助 中转 过渡";
const TARGET: &str = "destination dest dst des target goal end final finish sink destino destinazione ziel arrivée 目标 目標 目的 终点";
const MIDDLE: &str =
    "middle mid center centre central centro medio meio mitte milieu 中 中央 中间 中間";

#[rustfmt::skip]
const WORDS: &[(Meaning, &str)] = &[
    (Meaning::From, "from off frm von vom desde depuis dari från fra из от со 从 從 由 自"),
    (Meaning::To, "to onto into towards toward nach zu para hacia vers naar till til ke на 到 至 向 往 放在 放入 移入"),
    (Meaning::On, "on"),
    (Meaning::Via, "via using through usando über через 借助 经过 通过 经由 經由"),
    (Meaning::Source, SOURCE),
    (Meaning::Spare, SPARE),
    (Meaning::Target, TARGET),
    (Meaning::Peg, "peg pegs rod rods pole post pillar pin needle column stick spindle position poste pino haste varilla stab tige стержня стержень 柱 柱子 杆 桿 座 针 棒 桩"),
    (Meaning::Tower, "tower stack pile torre turm tour башню башни 塔"),
    (Meaning::Disk, "disk disc ring plate piece block dish size disco disque scheibe schijf krążek cakram đĩa диск кольцо 원판 원반 円盤 ディスク 盘 盤 盘子 盤子 圆盘 圓盤 盘片 碟 碟子 圆环 金片"),
    (Meaning::Disks, "disks diskes discs rings plates pieces blocks dishes height layers levels discos disques dischi scheiben schijven krążków диска дисков дисками колец 层 層 阶"),
    (Meaning::Step, "step turn paso passo schritt zug étape шаг ход 步骤 步驟 序号"),
    (Meaning::Moves, "steps moves movements times movimientos pasos movimentos passos jogadas mouvements déplacements coups étapes mosse züge zügen schritte schritten zetten stappen ruchów langkah ходов хода шагов шага перемещений 횟수 回 步 次"),
    (Meaning::Total, "total totale insgesamt всего итого 총 共 一共 总 總 合计"),
    (Meaning::Amount, "number num count id index número numero nombre anzahl aantal antal liczba jumlah количество 개수 数 數 数量 數量 数目 个数 個數"),
    (Meaning::Move, "move moved moving goes go take put place transfer shift 移 移动 移動 搬 挪 放 将 將 把"),
    (Meaning::Task, "hanoi hanói hanoï towers all whole entire solve solving solved solution puzzle task problem call calling phase stage subproblem 汉诺塔 漢諾塔 河内塔 河內塔 所有 全部"),
    (Meaning::Part, "top upper remaining other smaller smallest max maximum most up than far per 上面 前 剩下 剩余 其余"),
    (Meaning::Least, "minimum minimal min optimal fewest least best expected shortest mínimo 最少"),
    (Meaning::Prompt, "enter input many ingrese introduce digite entrez введите 输入 輸入"),
    (Meaning::Other, "time elapsed ms ns us sec secs seconds milliseconds microseconds nanoseconds tiempo tempo temps zeit время мс calls states nodes depth level memory bytes kb mb case test run thread line version choice option 秒 毫秒 耗时 用时 时间 调用"),
    (Meaning::Ordinal, "第"),
    (Meaning::Counter, "个 個 块 片 根 개 枚"),
    (Meaning::Filler, "the of is are was were it and then now st nd rd th nr 号 號 的 上 为 是 了 边 侧 编号 下一步 每一步 其中"),
    (Meaning::Null, "none null nil undefined nan nullptr"),
    (Meaning::Crash, "traceback exception segmentation segmento segfault sigsegv sigabrt dumped panic panicked fatal aborted speicherzugriffsfehler сегментирования 段错误"),
    (Meaning::Trouble, "error overflow overflowed killed terminated terminate timeout exceeded interrupt crash crashed failed invalid illegal fault erreur fehler erro errore ошибка 错误 异常 溢出"),
    (Meaning::Without, "no without normally successfully 无 没有"),
    (Meaning::Exit, "exit exited returned"),
];

/// A well-known way to name the pegs, from the first to the last, each with its synonyms.
pub struct Alphabet {
    pub pegs: Vec<Vec<Symbol>>,
    /// The names say where the tower starts and where it must end.
    pub states_roles: bool,
}

pub static ALPHABETS: LazyLock<Vec<Alphabet>> = LazyLock::new(|| {
    let left = "left l izquierda esquerda links gauche 左";
    let right = "right r derecha direita rechts droite 右";
    let places = format!(
        "a,b,c,d;x,y,z;w,x,y,z;{left},{MIDDLE} m c,{right};first,second {MIDDLE},third last,fourth;\
         i,ii,iii,iv;甲,乙,丙,丁;а,в,с;а,б,в,г"
    );
    let roles = format!(
        "{SOURCE},{SPARE} {MIDDLE} via other using,{TARGET};s o,a h t i m,d;s,e,d;s,a h m t,e;s,a h,t"
    );
    let peg = |synonyms: &str| synonyms.split(' ').map(Symbol::word).collect();
    let all = [(&places, false), (&roles, true)].into_iter().flat_map(|(list, states_roles)| {
        list.split(';')
            .map(move |names| Alphabet { pegs: names.split(',').map(peg).collect(), states_roles })
    });
    all.collect()
});

impl Alphabet {
    pub fn place(&self, name: Symbol) -> Option<usize> {
        self.pegs.iter().position(|synonyms| synonyms.contains(&name))
    }

    pub fn any_has(name: Symbol) -> bool {
        static NAMES: LazyLock<HashSet<Symbol>> = LazyLock::new(|| {
            ALPHABETS.iter().flat_map(|alphabet| alphabet.pegs.concat()).collect()
        });
        NAMES.contains(&name)
    }
}

static MEANINGS: LazyLock<HashMap<Symbol, Meaning>> = LazyLock::new(|| {
    let each = |&(meaning, words): &(Meaning, &'static str)| {
        let lossy = |word: &str| word.replace(|c| ('à'..='ÿ').contains(&c), "\u{fffd}");
        let spellings = words.split(' ').flat_map(move |word| [word.to_owned(), lossy(word)]);
        spellings.map(move |word| (Symbol::word(&word), meaning))
    };
    WORDS.iter().flat_map(each).collect()
});

impl Symbol {
    pub fn meaning(self) -> Option<Meaning> {
        self.is_word().then(|| MEANINGS.get(&self).copied()).flatten()
    }

    pub fn means(self, wanted: &[Meaning]) -> bool {
        self.meaning().is_some_and(|meaning| wanted.contains(&meaning))
    }
}

pub fn number_word(hash: u64) -> Option<u64> {
    static NUMBERS: LazyLock<[Symbol; 10]> = LazyLock::new(|| {
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
            .map(Symbol::word)
    });
    NUMBERS.iter().position(|&word| word == Symbol::Word(hash)).map(|index| index as u64 + 1)
}

/// The longest known word or the number at the start of Chinese text, else one character.
pub fn han(text: &str) -> (Symbol, usize) {
    const CHAR_BYTES: usize = 3;
    let word = |chars: usize| {
        let spelling = text.get(..chars * CHAR_BYTES)?;
        Some((Symbol::Word(spelling.chars().fold(0, hash_on)), spelling.len()))
    };
    let is_known =
        |&(word, _): &(Symbol, usize)| word.meaning().is_some() || Alphabet::any_has(word);
    let (mut total, mut digit, mut length) = (0_u64, 0, 0);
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
        length += CHAR_BYTES;
    }
    let number = (length > 0).then_some((Symbol::Number(total.saturating_add(digit)), length));
    let known = [3, 2].into_iter().filter_map(word).find(is_known);
    known.or(number).or(word(1)).unwrap_or((Symbol::Measure, text.len()))
}
