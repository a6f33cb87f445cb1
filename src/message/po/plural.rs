//! The header `Plural-Forms`, whose formula is an expression of C in a count `n`.

/// Languages choose by a count's last two digits, once it has three.
const PERIOD: usize = 100;
/// This bounds the depth of the recursion too.
const LONGEST_FORMULA: usize = 600;

type Operation = fn(u64, u64) -> Option<u64>;

/// Each with its precedence, and before any other that it starts with.
const OPERATORS: [(&str, u8, Operation); 13] = [
    ("||", 1, |a, b| Some((a != 0 || b != 0).into())),
    ("&&", 2, |a, b| Some((a != 0 && b != 0).into())),
    ("==", 3, |a, b| Some((a == b).into())),
    ("!=", 3, |a, b| Some((a != b).into())),
    ("<=", 4, |a, b| Some((a <= b).into())),
    (">=", 4, |a, b| Some((a >= b).into())),
    ("<", 4, |a, b| Some((a < b).into())),
    (">", 4, |a, b| Some((a > b).into())),
    ("+", 5, |a, b| Some(a.wrapping_add(b))),
    ("-", 5, |a, b| Some(a.wrapping_sub(b))),
    ("*", 6, |a, b| Some(a.wrapping_mul(b))),
    ("/", 6, u64::checked_div),
    ("%", 6, u64::checked_rem),
];

/// Which form goes with each count.
#[derive(Debug)]
pub struct PluralRule {
    pub forms: usize,
    by_count: [usize; 2 * PERIOD],
}

/// That of English, as in gettext.
impl Default for PluralRule {
    fn default() -> Self {
        Self { forms: 2, by_count: std::array::from_fn(|count| usize::from(count != 1)) }
    }
}

impl PluralRule {
    pub fn new(forms: usize, formula: &str) -> Result<Self, String> {
        if formula.len() > LONGEST_FORMULA {
            return Err(format!("has a formula of over {LONGEST_FORMULA} characters"));
        }
        let mut by_count = [0; 2 * PERIOD];
        for (n, slot) in (0..).zip(&mut by_count) {
            let mut reader = Reader { rest: formula, n };
            let form = reader.conditional().filter(|_| reader.rest.trim().is_empty());
            let form = form.ok_or_else(|| format!("cannot be worked out for n = {n}"))?;
            if form >= forms as u64 {
                return Err(format!("gives form {form} for n = {n}, but nplurals is {forms}"));
            }
            *slot = form as usize;
        }
        Ok(Self { forms, by_count })
    }

    pub fn form(&self, count: usize) -> usize {
        self.by_count[count.min(PERIOD + count % PERIOD)]
    }
}

/// Works out a formula as it reads it.
struct Reader<'a> {
    rest: &'a str,
    n: u64,
}

impl Reader<'_> {
    fn take(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn conditional(&mut self) -> Option<u64> {
        let condition = self.binary(0)?;
        if !self.take("?") {
            return Some(condition);
        }
        let then = self.conditional().filter(|_| self.take(":"))?;
        self.conditional().map(|otherwise| if condition != 0 { then } else { otherwise })
    }

    /// Operands, joined by operators whose precedence is above `floor`.
    fn binary(&mut self, floor: u8) -> Option<u64> {
        let mut value = self.operand()?;
        while let Some((_, precedence, operation)) =
            OPERATORS.iter().find(|(token, precedence, _)| *precedence > floor && self.take(token))
        {
            value = operation(value, self.binary(*precedence)?)?;
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.take("n") {
            Some(self.n)
        } else if self.take("!") {
            self.operand().map(|value| (value == 0).into())
        } else if self.take("(") {
            self.conditional().filter(|_| self.take(")"))
        } else {
            let text = self.rest.trim_start();
            self.rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
            text[..text.len() - self.rest.len()].parse().ok()
        }
    }
}
