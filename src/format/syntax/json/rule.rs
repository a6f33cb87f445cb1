//! A rule as it is read. Its cells are written as the cages' are.

use super::cells::{Cells, Origin};
use crate::format::error::Result;
use crate::format::json_text::{Whole, decode};
use crate::format::source::{self, Source};
use crate::puzzle::wording;
use crate::{Rule, RuleKind};
use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a rule, as an object with \"kind\"")]
pub struct IncomingRule<'a> {
    #[serde(borrow)]
    pub kind: &'a RawValue,
    pub cells: Option<Cells<{ Rule::MAX_CELLS + 1 }>>,
    value: Option<Whole>,
}

impl IncomingRule<'_> {
    pub fn build(&self, source: Source, side: usize, origin: Origin) -> Result<Rule> {
        let at = self.kind.get();
        let name: String = decode(source, at)?;
        let kind: RuleKind = name.parse().map_err(|_| {
            let (name, kinds) = (source::quote(&name), wording::join(RuleKind::ALL, "and"));
            source
                .unsupported(at, format!("the rule {name} is not supported; the kinds are {kinds}"))
        })?;
        let cells = self.cells.as_ref().map(|cells| cells.build(side, origin)).transpose();
        let cells = cells.map_err(|cause| source.fault(at, format!("the rule {kind}: {cause}")))?;
        Ok(Rule::new(kind, cells.unwrap_or_default()).with_value(self.value.map(|it| it.0 as u32)))
    }
}
