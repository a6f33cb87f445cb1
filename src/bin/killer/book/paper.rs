//! The size of a page, and how it is shared among grids. Lengths are in points, from the top left.

const INCH: f32 = 72.0;
pub const MILLIMETRE: f32 = INCH / 25.4;
/// PDF allows no larger page.
const LONGEST: f32 = 200.0 * INCH;
const UNITS: [(&str, f32); 5] =
    [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH), ("\"", INCH), ("pt", 1.0)];
const PAPERS: [(&str, &str); 5] = [
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("6x9", "6x9in"),
];

#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

/// The number in a text such as `15 mm`, and the length of its unit.
fn with_unit(text: &str) -> Option<(&str, f32)> {
    UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, unit)))
}

fn measure(number: &str, unit: f32) -> Option<f32> {
    let length = number.trim().parse::<f32>().ok()? * unit;
    (0.0..=LONGEST).contains(&length).then_some(length)
}

pub fn length(text: &str) -> Result<f32, &'static str> {
    let text = text.trim().to_lowercase();
    let (number, unit) = with_unit(&text).unwrap_or((&text, MILLIMETRE));
    measure(number, unit).ok_or("expected a length such as 15mm or 0.5in")
}

pub fn paper(text: &str) -> Result<Area, &'static str> {
    let text = text.trim().to_lowercase();
    let size = PAPERS.iter().find(|(name, _)| *name == text).map_or(&text[..], |(_, size)| size);
    let area = with_unit(size).and_then(|(numbers, unit)| {
        let (width, height) = numbers.split_once(['x', '×'])?;
        Some(Area {
            left: 0.0,
            top: 0.0,
            width: measure(width, unit)?,
            height: measure(height, unit)?,
        })
    });
    area.ok_or("expected a4, a5, b5, letter, or a width and height such as 6x9in or 150x230mm")
}

impl Area {
    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn middle(self) -> f32 {
        self.left + self.width / 2.0
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub fn inset(self, [left, top, right, bottom]: [f32; 4]) -> Self {
        let (width, height) = (self.width - left - right, self.height - top - bottom);
        Self { left: self.left + left, top: self.top + top, width, height }
    }

    /// The side of the largest square that fits under a heading.
    pub fn square_under(self, heading: f32) -> f32 {
        self.width.min(self.height - heading)
    }

    /// Slots in reading order, `gap` apart, in the rows and columns that give the largest squares.
    pub fn slots(self, count: usize, gap: f32, heading: f32) -> Vec<Self> {
        let arranged = |columns: usize| {
            let share = |whole: f32, parts: usize| (whole + gap) / parts as f32 - gap;
            let (width, height) =
                (share(self.width, columns), share(self.height, count.div_ceil(columns)));
            let slot = |place: usize| {
                let left = self.left + (place % columns) as f32 * (width + gap);
                Self {
                    left,
                    top: self.top + (place / columns) as f32 * (height + gap),
                    width,
                    height,
                }
            };
            Vec::from_iter((0..count).map(slot))
        };
        let side = |slots: &Vec<Self>| slots[0].square_under(heading);
        (1..=count).map(arranged).max_by(|a, b| side(a).total_cmp(&side(b))).unwrap_or_default()
    }
}
