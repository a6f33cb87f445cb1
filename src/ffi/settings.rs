//! Settings for new puzzles

use super::arguments::natural;
use super::guard::{self, Failure};
use super::status::{KILLER_ERROR_BAD_ARGUMENT, KILLER_OK, killer_status};
use crate::Puzzle;
use crate::generate::{Settings, Symmetry};
use crate::logic::{Difficulty, Technique};
use std::collections::BTreeSet;

/// The kind of puzzle to make. Calls only read it, so threads may share one that none is changing.
#[derive(Default)]
pub struct killer_settings {
    /// Keys and values. They are checked when they are used, where there is a handle for the message.
    values: BTreeSet<(i32, i32)>,
}

/// The grade that the puzzle must get: a KILLER_DIFFICULTY_ constant. The default is medium, or easy
/// on a 4x4, which is seldom harder. With KILLER_SETTING_REQUIRE, it is the grade that those need.
pub const KILLER_SETTING_DIFFICULTY: i32 = 0;
/// The symmetry of the cages' outlines: a KILLER_SYMMETRY_ constant. The default is a half turn
/// unless the grid or the other settings rule it out. A puzzle that is changed keeps its own.
pub const KILLER_SETTING_SYMMETRY: i32 = 1;
/// The fewest cells in a cage. The default is 2.
pub const KILLER_SETTING_MIN_CAGE_SIZE: i32 = 2;
/// The most cells in a cage. The default is 9. No cage has more cells than the grid has digits.
pub const KILLER_SETTING_MAX_CAGE_SIZE: i32 = 3;
/// The exact number of givens. The default is 0. None is in a cage of one cell.
pub const KILLER_SETTING_GIVENS: i32 = 4;
/// The least score. Setting it or the next takes the place of the difficulty. The default is 0.
pub const KILLER_SETTING_MIN_SCORE: i32 = 5;
/// The highest score. The default is 200, and a puzzle that needs no trial scores under 100.
pub const KILLER_SETTING_MAX_SCORE: i32 = 6;
/// A KILLER_TECHNIQUE_ constant that the grade must list. Each call adds one, and 0 clears them.
pub const KILLER_SETTING_REQUIRE: i32 = 7;
/// One that it must not list. Each call adds one, and 0 clears them.
pub const KILLER_SETTING_FORBID: i32 = 8;
/// The most steps by trial or search. The default is three trials and no search. A higher limit
/// allows searches too, and so does requiring one, which also lifts the default limit.
pub const KILLER_SETTING_MAX_TRIALS: i32 = 9;
/// Unless it is 0, each puzzle gets irregular regions of its own in the place of the handle's boxes.
pub const KILLER_SETTING_JIGSAW: i32 = 10;
/// Unless it is 0, the defaults are those for a first puzzle: easy, with a fifth of the digits given,
/// and with every technique forbidden but singles and cage sums.
pub const KILLER_SETTING_BEGINNER: i32 = 11;
/// Unless it is 0, killer_generate makes a Greater-Than Killer, in which some cages have no sum and
/// signs compare their totals.
pub const KILLER_SETTING_GREATER_THAN: i32 = 12;
/// Unless it is 0, killer_reduce_with takes only a cage's sum, and leaves its outline.
pub const KILLER_SETTING_HIDE_SUMS: i32 = 13;

/// No symmetry is asked for.
pub const KILLER_SYMMETRY_NONE: i32 = 0;
/// The outlines are the same after a turn of 180 degrees.
pub const KILLER_SYMMETRY_HALF_TURN: i32 = 1;
/// The outlines are the same after a turn of 90 degrees.
pub const KILLER_SYMMETRY_QUARTER_TURN: i32 = 2;
/// The outlines are the same when left and right change places.
pub const KILLER_SYMMETRY_MIRROR: i32 = 3;
/// The outlines are the same when top and bottom change places.
pub const KILLER_SYMMETRY_MIRROR_TOP_BOTTOM: i32 = 4;
/// The outlines are the same when mirrored in the diagonal from the top left.
pub const KILLER_SYMMETRY_MIRROR_DIAGONAL: i32 = 5;
/// The outlines are the same when mirrored in the diagonal from the bottom left.
pub const KILLER_SYMMETRY_MIRROR_ANTI_DIAGONAL: i32 = 6;

/// The default settings. Free them with killer_settings_free.
#[unsafe(no_mangle)]
pub extern "C" fn killer_settings_new() -> *mut killer_settings {
    guard::create(|| Some(killer_settings::default()))
}

/// Sets what `key`, a KILLER_SETTING_ constant, names. Any other key is KILLER_ERROR_BAD_ARGUMENT.
/// The value is checked by the call that uses the settings, whose puzzle then has the message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_settings_set(
    settings: *mut killer_settings,
    key: i32,
    value: i32,
) -> killer_status {
    let is_key = (KILLER_SETTING_DIFFICULTY..=KILLER_SETTING_HIDE_SUMS).contains(&key);
    let Some(settings) = unsafe { settings.as_mut() }.filter(|_| is_key) else {
        return KILLER_ERROR_BAD_ARGUMENT;
    };
    let is_list = matches!(key, KILLER_SETTING_REQUIRE | KILLER_SETTING_FORBID);
    if !is_list || value == 0 {
        settings.values.retain(|&(other, _)| other != key);
    }
    if !is_list || value != 0 {
        settings.values.insert((key, value));
    }
    KILLER_OK
}

/// Frees settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_settings_free(settings: *mut killer_settings) {
    unsafe { guard::free(settings) }
}

/// What `raw`, which may be NULL, asks for on this grid.
pub(super) fn checked(raw: Option<&killer_settings>, grid: &Puzzle) -> Result<Settings, Failure> {
    let values = raw.into_iter().flat_map(|raw| &raw.values);
    let is_beginner =
        values.clone().any(|&(key, value)| key == KILLER_SETTING_BEGINNER && value != 0);
    let has = |wanted| values.clone().any(|&(key, _)| key == wanted);
    let mut settings = if is_beginner {
        Settings::beginner(grid)
    } else if has(KILLER_SETTING_REQUIRE) && !has(KILLER_SETTING_DIFFICULTY) {
        Settings::requiring(&[])
    } else {
        Settings::for_grid(grid)
    };
    for &(key, value) in values {
        apply(key, value, &mut settings)?;
    }
    Ok(settings)
}

fn apply(key: i32, value: i32, settings: &mut Settings) -> Result<(), Failure> {
    let scores = settings.scores.clone().unwrap_or(0..=Difficulty::Extreme.scores().end as u32);
    let score = || natural("the score", value).map(|score| score as u32);
    let technique = || named("technique", value, Technique::ALL, |it| it as i32);
    match key {
        KILLER_SETTING_DIFFICULTY => {
            settings.difficulty = named("difficulty", value, &Difficulty::ALL, |it| it as i32)?;
        }
        KILLER_SETTING_SYMMETRY => {
            settings.symmetry = named("symmetry", value, Symmetry::ALL, symmetry_constant)?;
        }
        KILLER_SETTING_MIN_CAGE_SIZE => {
            settings.min_cage_size = natural("the smallest cage size", value)?;
        }
        KILLER_SETTING_MAX_CAGE_SIZE => {
            settings.max_cage_size = natural("the largest cage size", value)?;
        }
        KILLER_SETTING_GIVENS => settings.givens = natural("the number of givens", value)?,
        KILLER_SETTING_MIN_SCORE => settings.scores = Some(score()?..=*scores.end()),
        KILLER_SETTING_MAX_SCORE => settings.scores = Some(*scores.start()..=score()?),
        KILLER_SETTING_REQUIRE => settings.required.push(technique()?),
        KILLER_SETTING_FORBID => settings.forbidden.push(technique()?),
        KILLER_SETTING_MAX_TRIALS => settings.max_trials = Some(natural("the most trials", value)?),
        KILLER_SETTING_JIGSAW => settings.jigsaw = value != 0,
        KILLER_SETTING_GREATER_THAN => settings.greater_than = value != 0,
        KILLER_SETTING_HIDE_SUMS => settings.hide_sums = value != 0,
        _ => {}
    }
    Ok(())
}

fn symmetry_constant(symmetry: Symmetry) -> i32 {
    match symmetry {
        Symmetry::None => KILLER_SYMMETRY_NONE,
        Symmetry::HalfTurn | Symmetry::Auto => KILLER_SYMMETRY_HALF_TURN,
        Symmetry::QuarterTurn => KILLER_SYMMETRY_QUARTER_TURN,
        Symmetry::Mirror => KILLER_SYMMETRY_MIRROR,
        Symmetry::MirrorTopBottom => KILLER_SYMMETRY_MIRROR_TOP_BOTTOM,
        Symmetry::MirrorDiagonal => KILLER_SYMMETRY_MIRROR_DIAGONAL,
        Symmetry::MirrorAntiDiagonal => KILLER_SYMMETRY_MIRROR_ANTI_DIAGONAL,
    }
}

/// The one of `all` whose constant has this value.
pub(super) fn named<T: Copy>(
    name: &str,
    value: i32,
    all: &[T],
    constant: fn(T) -> i32,
) -> Result<T, Failure> {
    all.iter().copied().find(|&it| constant(it) == value).ok_or_else(|| {
        let prefix = name.to_ascii_uppercase();
        Failure::bad_argument(format!("the {name} is {value}, not a KILLER_{prefix}_ constant"))
    })
}
