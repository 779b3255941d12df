use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::stored::{self, Kind, LoadError};
use crate::challenge::Difficulty;
use crate::game::{Conditions, Speed};
use crate::lesson::PartsDone;
use crate::lesson::listing::Language;
use crate::lesson::program::{BaseCase, ParameterOrder, Program};

const KIND: Kind = Kind { format: "hanoi-settings", version: 1 };
pub const ZOOM_PERCENTS: [u16; 6] = [80, 100, 125, 150, 175, 200];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    #[default]
    Why,
    Code,
    Map,
    Moves,
    Review,
}

/// What the Code tab shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    #[default]
    Recursion,
    Tree,
    Counting,
    TipLoop,
    GrayLoop,
}

impl Topic {
    pub fn program(self) -> Option<Program> {
        match self {
            Self::Recursion | Self::Tree => Some(Program::Recursive),
            Self::Counting => None,
            Self::TipLoop => Some(Program::TipLoop),
            Self::GrayLoop => Some(Program::GrayLoop),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    pub theme: ThemeChoice,
    /// None follows the system.
    pub language: Option<String>,
    pub zoom_percent: u16,
    pub reduced_motion: bool,
    pub muted: bool,
    pub volume_percent: u8,
    /// With `blindfold`, it chooses how the next attempt begins.
    pub speed_play: bool,
    pub ghost: bool,
    pub blindfold: bool,
    /// The keys of each action that does not have its usual ones.
    pub keys: BTreeMap<String, Vec<String>>,
    /// The speed control, from 0 to 1.
    pub speed: f32,
    pub difficulty: Difficulty,
    pub shuffle_goal: bool,
    pub learn_open: bool,
    /// Under its old name, the first release would take a tab that it lacks for damage.
    #[serde(rename = "tab", alias = "learn_tab")]
    pub learn_tab: Tab,
    pub learn_wide: bool,
    pub topic: Topic,
    pub code_language: Language,
    pub parameter_order: ParameterOrder,
    pub base_case: BaseCase,
    /// How many rows of the table of moves a class has seen. Each class starts afresh.
    #[serde(skip)]
    pub rows_revealed: u8,
    /// The ids of the lessons' parts that have been finished by hand.
    pub lesson_parts: BTreeSet<u8>,
    /// This and the next are the progress that earlier releases kept, and are only read.
    pub lesson_chapter: u8,
    pub lesson_finished: bool,
    /// Where pupils open the page, for a set's link.
    pub page_address: String,
    /// In the system's logical pixels.
    pub window_size: [u16; 2],
    pub maximized: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::default(),
            language: None,
            zoom_percent: 100,
            reduced_motion: false,
            muted: false,
            volume_percent: 70,
            speed_play: false,
            ghost: false,
            blindfold: false,
            keys: BTreeMap::new(),
            speed: Speed::default().share(),
            difficulty: Difficulty::default(),
            shuffle_goal: false,
            learn_open: false,
            learn_tab: Tab::default(),
            learn_wide: false,
            topic: Topic::default(),
            code_language: Language::default(),
            parameter_order: ParameterOrder::default(),
            base_case: BaseCase::default(),
            rows_revealed: 0,
            lesson_parts: BTreeSet::new(),
            lesson_chapter: 1,
            lesson_finished: false,
            page_address: String::new(),
            window_size: [1200, 760],
            maximized: false,
        }
    }
}

/// Goes into objects key by key, so that each key binding is a setting of its own.
fn apply_changes(merged: &mut Value, before: &Value, after: &Value) {
    match (merged, before, after) {
        (Value::Object(merged), Value::Object(before), Value::Object(after)) => {
            merged.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            for (key, value) in after {
                let old = before.get(key).unwrap_or(&Value::Null);
                if old != value {
                    apply_changes(merged.entry(key).or_insert(Value::Null), old, value);
                }
            }
        }
        (merged, _, after) => *merged = after.clone(),
    }
}

impl Settings {
    pub fn conditions(&self) -> Conditions {
        Conditions { speed_play: self.speed_play, blindfold: self.blindfold }
    }

    /// Whether the Learn panel is open at the table of move counts.
    pub fn shows_counting(&self) -> bool {
        self.learn_open && self.learn_tab == Tab::Code && self.topic == Topic::Counting
    }

    pub fn parts_done(&self) -> PartsDone {
        let before_bookmark = usize::from(self.lesson_chapter.saturating_sub(1));
        let old_chapters = if self.lesson_finished { usize::MAX } else { before_bookmark };
        PartsDone::new(self.lesson_parts.iter().copied(), old_chapters)
    }

    pub fn encode(&self) -> Vec<u8> {
        stored::encode(KIND, self)
    }

    /// These settings, as another window may have left them, with only what changed from `before`
    /// to `after`.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let [mut merged, before, changed] = [self, before, after].map(|settings| json!(settings));
        apply_changes(&mut merged, &before, &changed);
        serde_json::from_value(merged).unwrap_or_else(|_| after.clone())
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, LoadError> {
        let settings: Self = stored::decode(KIND, bytes)?;
        Ok(Self {
            speed: Speed::new(settings.speed).share(),
            volume_percent: settings.volume_percent.min(100),
            zoom_percent: settings
                .zoom_percent
                .clamp(ZOOM_PERCENTS[0], ZOOM_PERCENTS[ZOOM_PERCENTS.len() - 1]),
            ..settings
        })
    }
}
